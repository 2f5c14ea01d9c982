import { ComponentType } from 'discord-api-types/v10';
import { codeOf, type Peg, pegsInPlay, pegsOf } from '../../engine/code.js';
import { EMPTY, holdsPegs, type Notes } from '../../engine/drafts.js';
import type { Shape } from '../../engine/rules.js';
import type { Keypad } from '../../play/outcomes/keypad.js';
import { makeId } from '../ids/custom-ids.js';
import type { Option } from '../kit/controls.js';
import type { Line } from '../kit/embeds.js';
import { type Look, lookFor } from '../kit/look.js';
import { bareColourName, markEmoji, pegSetText } from '../kit/marks.js';
import type { Modal } from '../kit/message.js';

const crossValue = (peg: Peg): string => `cross ${peg}`;
const holdValue = (slot: number, peg: Peg): string => `hold ${slot} ${peg}`;

/** A colour's name in a menu or on a key, which says so if it is crossed out. */
export function notedName(look: Look, peg: Peg): string {
  const colour = bareColourName(look, peg);
  return look.crossed?.includes(peg) ? look.t('notes.crossedColour', { colour }) : colour;
}

export function crossedLine(look: Look): Line {
  const { crossed = [] } = look;
  return crossed.length > 0 && look.t('notes.crossed', { colours: pegSetText(look, crossed) });
}

function heldPegs(held: string): { slot: number; peg: Peg }[] {
  return pegsOf(held).flatMap((peg, slot) => (held[slot] === EMPTY ? [] : { slot, peg }));
}

export function heldLine(look: Look, notes: Notes): Line {
  const pegs = heldPegs(notes.held).map(({ slot, peg }) =>
    look.t('notes.heldPeg', { slot: slot + 1, colour: bareColourName(look, peg) }),
  );
  return holdsPegs(notes) && look.t('notes.held', { pegs: look.t.list(pegs) });
}

function menu(
  id: string,
  label: string,
  description: string,
  options: Option[],
): Modal['components'] {
  if (options.length === 0) return [];
  const limits = { required: false, min_values: 0, max_values: options.length };
  return [
    {
      type: ComponentType.Label,
      label,
      description,
      component: { type: ComponentType.StringSelect, custom_id: id, options, ...limits },
    },
  ];
}

/**
 * The notes form offers the last guess's pegs to hold, and any that are held from an earlier guess.
 */
export function notesForm(base: Look, { board, drafts }: Keypad): Modal {
  const look = lookFor(base, board.rules);
  const { t } = look;
  const colours = pegsInPlay(board.rules.colours).map((peg) => ({
    label: bareColourName(look, peg),
    value: crossValue(peg),
    emoji: markEmoji(look, peg),
    default: drafts.crossed.includes(peg),
  }));
  const isHeld = (slot: number, peg: Peg): boolean => drafts.held[slot] === codeOf([peg]);
  const last = heldPegs([...board.clues, ...board.rows].at(-1)?.guess ?? '');
  const pegs = [...heldPegs(drafts.held), ...last.filter(({ slot, peg }) => !isHeld(slot, peg))]
    .sort((a, b) => a.slot - b.slot)
    .map(({ slot, peg }) => ({
      label: t('keypad.slot', { slot: slot + 1, colour: bareColourName(look, peg) }),
      value: holdValue(slot, peg),
      emoji: markEmoji(look, peg),
      default: isHeld(slot, peg),
    }));
  return {
    custom_id: makeId('noted', board.id),
    title: t('modal.notes'),
    components: [
      ...menu('crossed', t('modal.cross'), t('modal.crossHow'), colours),
      ...menu('held', t('modal.hold'), t('modal.holdHow'), pegs),
    ],
  };
}

/** What the form's menus hold. Of two pegs for one slot, the one that was not held before wins. */
export function chosenNotes(shape: Shape, before: Notes, values: readonly string[]): Notes {
  const inPlay = pegsInPlay(shape.colours);
  const held = [...before.held].map((old, slot) => {
    const chosen = inPlay.filter((peg) => values.includes(holdValue(slot, peg)));
    const peg = chosen.find((each) => codeOf([each]) !== old) ?? chosen[0];
    return peg ? codeOf([peg]) : EMPTY;
  });
  return { crossed: inPlay.filter((peg) => values.includes(crossValue(peg))), held: held.join('') };
}
