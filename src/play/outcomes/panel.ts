export interface PanelState<Settings> {
  readonly id: string;
  /** The saved settings, with the choices that have been made in the panel but not yet applied. */
  readonly draft: Settings;
  /** `unchanged` answers an Apply that found nothing to save. */
  readonly status: 'saved' | 'preview' | 'applied' | 'unchanged';
}
