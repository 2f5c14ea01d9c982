import type { Store } from './store.js';

/** The means of editing a race's card, and its language. The token is never logged or exported. */
export interface CardAccess {
  readonly applicationId: string;
  readonly token: string;
  readonly language: string;
}

export interface StoredCard extends CardAccess {
  readonly raceId: number;
  readonly startedAt: number;
  readonly revision: number;
  readonly ended: 0 | 1;
}

export function insertCard(store: Store, raceId: number, access: CardAccess): void {
  store
    .sql(`INSERT INTO race_cards (race_id, application_id, token, language)
      VALUES (@raceId, @applicationId, @token, @language)`)
    .run({ ...access, raceId });
}

export function listCards(store: Store): StoredCard[] {
  return store
    .sql<StoredCard>(`SELECT race_id raceId, application_id applicationId, token, language,
        started_at startedAt, revision, ending IS NOT NULL ended
      FROM race_cards CROSS JOIN races ON id = race_id`)
    .all();
}

/** True for only one caller, even among two copies of the bot. */
export function deleteCard(store: Store, raceId: number): boolean {
  return store.sql('DELETE FROM race_cards WHERE race_id = ?').run(raceId).changes > 0;
}
