/** What last had the focus, if it was in a message, and that message. */
let held: { readonly element: Element; readonly message: HTMLElement } | undefined;

export function rememberFocus({ target }: FocusEvent): void {
  const element = target as Element;
  if (element.closest('dialog')) return;
  const message = element.closest<HTMLElement>('.message');
  held = message ? { element, message } : undefined;
}

/**
 * A browser drops the focus when its control is removed or disabled. It goes to the control's
 * message, and not to another button, which a second Enter would press.
 */
export function keepFocus(): void {
  if (!held || document.querySelector('dialog[open]')) return;
  const { element, message } = held;
  if (element.isConnected && !element.matches(':disabled')) return;
  const fallback = message.isConnected
    ? message
    : (document.querySelector<HTMLElement>('.message:last-of-type') ??
      document.querySelector<HTMLElement>('.scroller'));
  fallback?.focus({ preventScroll: true });
}
