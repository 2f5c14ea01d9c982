/** What a live message shows. */
export interface Subject {
  readonly kind: 'game' | 'race';
  readonly id: number;
}

export function subjectKey({ kind, id }: Subject): string {
  return `${kind} ${id}`;
}
