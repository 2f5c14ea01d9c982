import { parse } from 'discord-markdown-parser';
import { html, type TemplateResult } from 'lit';
import { BOT, ROLES } from '../discord/cast.js';
import { BLOCK, itemsOf, unquoted, withinRenderCap } from '../discord/text.js';
import { PLAYERS, SERVER_CHANNELS } from '../protocol.js';
import { compose } from './composer.js';
import { emoji, withEmoji } from './emoji.js';
import { state } from './state.js';
import { openingOf } from './suggestions.js';
import { formatTime } from './time.js';

type Node = ReturnType<typeof parse>[number];

export function link(url: string, label: unknown): unknown {
  if (!/^https?:\/\//i.test(url)) return label;
  return html`<a href=${url} target="_blank" rel="noreferrer">${label}</a>`;
}

function mention(text: string): TemplateResult {
  return html`<span class="mention">${text}</span>`;
}

/** As in Discord, a tap puts the command in the box, unless no such command is registered. */
function commandMention(name: string, id: string): TemplateResult {
  const fill = (): void => {
    const command = state.view?.commands.find((each) => each.id === id && each.name === name);
    if (command) compose(openingOf(command));
  };
  return html`<button type="button" class="mention" @click=${fill}>/${name}</button>`;
}

function spoiler(inner: unknown): TemplateResult {
  const reveal = ({ currentTarget }: Event): void => {
    (currentTarget as Element).setAttribute('aria-expanded', 'true');
  };
  return html`<button type="button" class="spoiler" aria-expanded="false" @click=${reveal}><span class="unseen">Spoiler</span><span>${inner}</span></button>`;
}

function piece(node: Node): unknown {
  const inner = Array.isArray(node.content) ? pieces(node.content) : node.content;
  switch (node.type) {
    case 'strong':
      return html`<strong>${inner}</strong>`;
    case 'em':
      return html`<em>${inner}</em>`;
    case 'underline':
      return html`<u>${inner}</u>`;
    case 'strikethrough':
      return html`<s>${inner}</s>`;
    case 'inlineCode':
      return html`<code>${inner}</code>`;
    case 'codeBlock':
      return html`<pre>${inner}</pre>`;
    case 'spoiler':
      return spoiler(inner);
    case 'link':
    case 'url':
    case 'autolink':
      return link(node.target, inner);
    case 'emoji':
      return emoji({ id: node.id, name: node.name });
    case 'user':
      return mention(
        `@${[...PLAYERS, BOT].find(({ id }) => id === node.id)?.name ?? 'unknown-user'}`,
      );
    case 'channel':
      return mention(`#${SERVER_CHANNELS.find(({ id }) => id === node.id)?.name ?? 'unknown'}`);
    case 'role': {
      const roles = [...ROLES, ...(state.view?.roles ?? [])];
      return mention(`@${roles.find(({ id }) => id === node.id)?.name ?? 'unknown-role'}`);
    }
    case 'everyone':
    case 'here':
      return mention(`@${node.type}`);
    case 'slashCommand':
      return commandMention(node.fullName, node.id);
    case 'timestamp': {
      const date = new Date(Number(node.timestamp) * 1000);
      return html`<time class="stamp">${formatTime(date, node.format, state.switches.language)}</time>`;
    }
    default:
      return inner;
  }
}

function plainText({ type, content, name }: Node): string | undefined {
  if (type === 'br' || type === 'newline') return '\n';
  if (type === 'twemoji') return name;
  return type === 'text' ? content : undefined;
}

/** The parser cuts text at every symbol, inside an emoji too, so runs of it are joined again. */
function pieces(nodes: readonly Node[]): unknown[] {
  const shown: unknown[] = [];
  let run = '';
  for (const node of nodes) {
    const text = plainText(node);
    if (text === undefined) shown.push(withEmoji(run), piece(node));
    run = text === undefined ? '' : run + text;
  }
  return [...shown, withEmoji(run)];
}

export function inline(text: string): unknown[] {
  return pieces(parse(text, 'extended'));
}

/** Only the first number counts: the browser numbers the rest, as Discord's client does. */
function list(text: string): TemplateResult {
  const lines = itemsOf(text);
  const items = lines.map(
    (line) => html`<li class=${line.nested ? 'nested' : ''}>${markdown(line.text)}</li>`,
  );
  const start = lines[0]?.number;
  return start === undefined ? html`<ul>${items}</ul>` : html`<ol start=${start}>${items}</ol>`;
}

function block(text: string): unknown {
  if (text.startsWith('```')) return inline(text);
  if (text.startsWith('>')) return html`<blockquote>${markdown(unquoted(text))}</blockquote>`;
  const [, mark, rest = ''] = /^(#+|-#) +(.*)/.exec(text) ?? [];
  if (!mark) return list(text);
  return html`<div class=${mark === '-#' ? 'subtext' : `heading-${mark.length}`}>${inline(rest)}</div>`;
}

/** Discord's markdown as Lit values, which never read text as HTML. */
export function markdown(text: string): unknown[] {
  // The parser has no lists, so blocks are cut here and it reads what is inside them.
  return withinRenderCap(text)
    .split(BLOCK)
    .map((part, index) => (index % 2 ? block(part) : inline(part)));
}
