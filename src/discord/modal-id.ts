import type { Modal } from '../views/kit/message.js';

/** Phones remember a form by its id and show what it first held, so each opening gets its own. */
export function withOwnId(modal: Modal, interactionId: string): Modal {
  return { ...modal, custom_id: `${BigInt(interactionId).toString(36)}/${modal.custom_id}` };
}

export function withoutOwnId(customId: string): string {
  return customId.replace(/^[0-9a-z]+\//, '');
}
