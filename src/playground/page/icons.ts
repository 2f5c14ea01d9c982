import { html, type TemplateResult } from 'lit';

const STROKES = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  home: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z',
  book: 'M12 6c-2-2-5-2-8-2v14c3 0 6 0 8 2 2-2 5-2 8-2V4c-3 0-6 0-8 2v14',
  hash: 'M10 4L8 20M16 4l-2 16M5 9h15M4 15h15',
  thread: 'M6 3v8a3 3 0 003 3h10',
  at: 'M16 12a4 4 0 10-8 0 4 4 0 008 0v1a2.5 2.5 0 005 0v-1a9 9 0 10-4 7.5',
  group: 'M12 8a3 3 0 10-6 0 3 3 0 006 0M3 20a6 6 0 0112 0M15 5a3 3 0 010 6M17 14a6 6 0 014 6',
  chevron: 'M6 9l6 6 6-6',
  close: 'M5 5l14 14M19 5L5 19',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM14 12a2 2 0 10-4 0 2 2 0 004 0',
  send: 'M4 4l17 8-17 8 3-8zM7 12h7',
  apps: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  out: 'M14 4h6v6M20 4l-9 9M18 14v6H4V6h6',
};

export type IconName = keyof typeof STROKES;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${STROKES[name]} /></svg>`;
}

/** A player's avatar: the last character of a numbered name, or else the first. */
export function avatar(id: string, name: string): TemplateResult {
  const hue = (Number(id.slice(-2)) * 97 + 130) % 360;
  return html`<span class="avatar" style="background: hsl(${hue} 55% 30%)" aria-hidden="true">${
    /\d$/.exec(name)?.[0] ?? name[0]
  }</span>`;
}
