// Whatever happens at a table besides its steps, for the eye and for a screen reader alike.
import { useEffect, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { newsInWords } from "../history/narration.js";
import { hasChat } from "../seats/shared-screen.js";
import { chatInSight } from "./chat.js";

/** @import { Replica } from "../../net/replica.js" */

/** @typedef {{ text: string, key: string, said: boolean }} Line */

/** What players are told even of their own seats, since they did not just do it. */
const ABOUT_ONESELF = ["starts", "time", "draw_lapsed"];
const SHOWN_MS = 6000;
const MOST_SHOWN = 2;

/** @param {{ table: Replica | null }} props */
export function Announcer({ table }) {
  const [lines, setLines] = useState(/** @type {Line[]} */ ([]));
  useEffect(() => {
    if (!table?.heard) return;
    const { view, role, seq, heard } = table;
    const ours = role.seats.map((seat) => view.seats[seat].name);
    const others = heard.news.filter(
      ({ kind, who }) => !ours.includes(who?.name) || ABOUT_ONESELF.includes(kind),
    );
    const texts = others.map((news) => newsInWords(view, news)).filter(Boolean);
    const added = texts.map((text, index) => ({ text, key: `${seq} ${index}`, said: false }));
    if (heard.said && hasChat(table) && !chatInSight())
      added.push({ text: t("plain.says", { ...heard.said }), key: `${seq}`, said: true });
    setLines((shown) => [...shown, ...added].slice(-MOST_SHOWN));
    setTimeout(() => setLines((shown) => shown.filter((line) => !added.includes(line))), SHOWN_MS);
  }, [table?.heard]);
  /** @param {Line} line a tap on it never reaches what it hides */
  function onTap({ said }) {
    setLines([]);
    if (said) /** @type {HTMLElement | null} */ (document.querySelector(".to-chat"))?.click();
  }
  return html`<div class="news-flash" aria-live="polite">
    ${lines.map((line) => html`<p key=${line.key} onClick=${() => onTap(line)}><bdi>${line.text}</bdi></p>`)}
  </div>`;
}
