import { html } from "../base/html.js";

/** @typedef {{ title: string, content: unknown, unread?: number }} Panel */

/** @param {{ panels: Record<string, Panel>, picked: string, onPick: (name: string) => void }} props */
export function Panels({ panels, picked, onPick }) {
  const open = picked in panels ? picked : Object.keys(panels)[0];
  return html`
    <section class="panels">
      <div class="tabs">
        ${Object.entries(panels).map(
          ([name, { title, unread = 0 }]) =>
            html`<button class="plain" aria-pressed=${name === open} onClick=${() => onPick(name)}>
              ${title}${unread > 0 && html`<span class="badge">${unread}</span>`}
            </button>`,
        )}
      </div>
      ${Object.entries(panels).map(([name, { content }]) => html`<div class="panel" hidden=${name !== open}>${content}</div>`)}
    </section>
  `;
}
