/** What a live message shows. Each kind has an entry in `store/revisions.ts` and `live/subjects.ts`. */
export interface Subject {
  readonly kind: 'day' | 'game' | 'race' | 'night';
  readonly id: number;
}

export function subjectKey({ kind, id }: Subject): string {
  return `${kind} ${id}`;
}
