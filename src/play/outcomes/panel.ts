export interface PanelState<Settings> {
  readonly id: string;
  /** What is saved, with the panel's picks laid over it. */
  readonly draft: Settings;
  /** `unchanged` answers an Apply that found nothing to save. */
  readonly status: 'saved' | 'preview' | 'applied' | 'unchanged';
}
