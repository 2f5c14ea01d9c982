import { html, type TemplateResult } from 'lit';
import { GENERAL } from '../discord/cast.js';
import type { Definition } from '../discord/shapes.js';
import { describe, runnable } from './command-line.js';
import { compose } from './composer.js';
import { placeLink, visit } from './sidebar.js';
import { state } from './state.js';
import { openingOf } from './suggestions.js';

const FIRST_CHANNEL = GENERAL.name ?? '';

/** A button that opens the channel with this line in the command box. */
export function example(line: string, label = line): TemplateResult {
  const fill = (): void => {
    if (!document.getElementById('command')) visit(FIRST_CHANNEL);
    compose(line);
  };
  return html`<button type="button" class="mention" @click=${fill}>${label}</button>`;
}

export function home(): TemplateResult {
  return html`<div class="guide cover">
    <img class="avatar" src="/logo.svg" alt="" />
    <h2>Mastermind</h2>
    <p>This is the real bot, talking to a stand-in for Discord on your own machine. It needs no
      account, token or network.</p>
    <div class="row">
      ${placeLink(FIRST_CHANNEL, `Play in #${FIRST_CHANNEL}`, 'button primary')}
      ${placeLink('instructions', 'Read the instructions', 'button')}
    </div>
    <ol class="card">
      <li>Start a game with ${example('/start')}</li>
      <li>Play a row with ${example('/guess red yellow green blue')}</li>
      <li>See who leads with ${example('/leaderboard')}</li>
    </ol>
    <p>New to the game? ${example('/help')} has the rules.</p>
  </div>`;
}

function entry(command: Definition): TemplateResult {
  const { language } = state.switches;
  return html`<dt>${example(openingOf(command), `/${command.name}`)}</dt>
    <dd>${describe(command, language)}
      ${command.options?.map(
        (option) => html`<small><code>${option.name}</code> ${describe(option, language)}</small>`,
      )}
    </dd>`;
}

export function instructions(): TemplateResult {
  const commands = runnable(state.view?.commands ?? []);
  return html`<div class="guide">
    <h2>The rules</h2>
    <p>The bot teaches them itself: send ${example('/help')} in any channel.</p>
    <h2>Using this page</h2>
    <ul>
      <li>Open a channel, type <kbd>/</kbd> and a command, and press <kbd>Enter</kbd>.</li>
      <li>Write an option as <code>name:value</code>. The first one needs no name.</li>
      <li><kbd>↑</kbd> and <kbd>↓</kbd> move through the suggestions, <kbd>Tab</kbd> takes one and
        <kbd>Esc</kbd> closes them.</li>
      <li>The sidebar switches channel, player, language and theme. On a phone it is behind the
        button at the top left. Open a second tab to be two players at once.</li>
      <li>Lag, in the sidebar, slows the bot’s network for every tab, so that quick taps overtake
        each other.</li>
      <li>Moderator has Manage Messages and Manage Server, and so may see more commands.</li>
      <li>Friends is a group DM. Player 6 has not installed the bot, and has only its buttons there.</li>
      <li>A reply marked “Only you can see this” is hidden from the other players.</li>
    </ul>
    <h2>Commands</h2>
    ${commands.length > 0 ? html`<dl>${commands.map(entry)}</dl>` : html`<p>Waiting for the bot…</p>`}
  </div>`;
}
