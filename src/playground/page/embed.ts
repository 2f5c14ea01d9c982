import type { APIAttachment, APIEmbed } from 'discord-api-types/v10';
import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../discord/shapes.js';
import { withEmoji } from './emoji.js';
import { inline, link, markdown } from './markdown.js';
import { state } from './state.js';
import { formatTime } from './time.js';

/**
 * Drops the host from a file's address, since the page may be open as localhost instead of
 * 127.0.0.1.
 */
function localPath({ url }: APIAttachment): string {
  return new URL(url).pathname;
}

function picture(file: APIAttachment | undefined, kind: string, alt = 'Image'): unknown {
  return file ? html`<img class=${kind} src=${localPath(file)} alt=${alt} />` : nothing;
}

export function embed(shown: APIEmbed, { attachments }: Message): TemplateResult {
  const { author, title, url = '', description, fields = [], footer, timestamp, color } = shown;
  const inset = (media: { url: string; description?: string } | undefined, kind: string): unknown =>
    picture(
      attachments.find((file) => file.url === media?.url),
      kind,
      media?.description,
    );
  const time = timestamp && formatTime(new Date(timestamp), 'f', state.switches.language);
  const foot = [footer?.text, time].filter(Boolean).join(' • ');
  const edge = color ? `border-color: #${color.toString(16).padStart(6, '0')}` : '';
  return html`<div class="embed" style=${edge}>
    ${inset(shown.thumbnail, 'thumbnail')}
    ${author ? html`<div class="embed-author">${withEmoji(author.name)}</div>` : nothing}
    ${title ? html`<div class="embed-title text">${link(url, inline(title))}</div>` : nothing}
    ${description ? html`<div class="text">${markdown(description.trim())}</div>` : nothing}
    ${
      fields.length > 0
        ? html`<div class="fields">${fields.map(
            (field) => html`<div class=${field.inline ? 'inline' : ''}>
              <div class="field-name text">${inline(field.name)}</div>
              <div class="text">${markdown(field.value.trim())}</div>
            </div>`,
          )}</div>`
        : nothing
    }
    ${inset(shown.image, 'picture')}
    ${foot ? html`<div class="embed-footer text">${withEmoji(foot)}</div>` : nothing}
  </div>`;
}

/** The files that no embed shows: pictures in place, and the others to download. */
export function looseFiles({ attachments, embeds }: Message): unknown[] {
  const embedded = embeds.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]);
  return attachments
    .filter(({ url }) => !embedded.includes(url))
    .map((file) =>
      file.content_type?.startsWith('image/')
        ? picture(file, 'picture', file.description)
        : html`<div class="file">
            <a href=${localPath(file)} download=${file.filename}>${file.filename}</a>
            <small>${(file.size / 1024).toFixed(2)} KB</small>
          </div>`,
    );
}
