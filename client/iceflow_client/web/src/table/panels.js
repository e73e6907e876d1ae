import { useState } from "preact/hooks";
import { html } from "../html.js";

/** @typedef {{ title: string, content: unknown, news?: number }} Panel `news` only ever rises */

/** @param {{ panels: Record<string, Panel> }} props */
export function Panels({ panels }) {
  const [picked, setOpen] = useState("");
  const open = picked in panels ? picked : Object.keys(panels)[0];
  const [read] = useState(
    () => new Map(Object.entries(panels).map(([name, { news }]) => [name, news])),
  );
  read.set(open, panels[open].news);
  return html`
    <section class="panels">
      <div class="tabs">
        ${Object.entries(panels).map(([name, { title, news = 0 }]) => {
          const unread = news - (read.get(name) ?? 0);
          return html`<button
            class="plain"
            aria-pressed=${name === open}
            onClick=${() => setOpen(name)}
          >
            ${title}${unread > 0 && html`<span class="badge">${unread}</span>`}
          </button>`;
        })}
      </div>
      ${Object.entries(panels).map(([name, { content }]) => html`<div class="panel" hidden=${name !== open}>${content}</div>`)}
    </section>
  `;
}
