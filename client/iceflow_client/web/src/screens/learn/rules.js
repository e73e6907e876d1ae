// The rules, with figures that the engine draws, so that none can show what is not so.
import { classes, html } from "../../base/html.js";
import { follow, useTitle } from "../../base/route.js";
import { paragraphs, t } from "../../base/text.js";
import { legibility, Picture } from "../../board/drawing/picture.js";
import { Hints } from "../../board/marks/hints.js";
import { centred } from "../../board/model/camera.js";
import { centre, frame } from "../../board/model/geometry.js";
import { choicesOf } from "../../net/replica.js";
import { TopBar } from "../../parts/top-bar.js";
import { LESSONS, towards } from "./lessons.js";
import { useRehearsal } from "./rehearsal.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Choice } from "../../net/wire.js" */
/** @import { Lesson } from "./lessons.js" */
/** @typedef {{ lesson: Lesson, steps?: string[], about: string, show?: Partial<Choice> }} Drawing */

const { drift, rope, swim, toll, bear, camp } = LESSONS;
/** @type {Record<string, Drawing | null>} */
const CHAPTERS = {
  goal: {
    lesson: camp,
    steps: ["drift B2 S"],
    about: "B4",
    show: { kind: "move", at: "B4", to: "A4" },
  },
  setup: null,
  turn: null,
  floes: { lesson: drift, about: "I6", show: { kind: "drift", at: "I7" } },
  explorers: {
    lesson: rope,
    steps: ["rotate G4 cw"],
    about: "H4",
    show: { kind: "move", at: "I5", to: "G4" },
  },
  swimming: { lesson: swim, about: "F4", show: { kind: "move", at: "G4", to: "E5" } },
  toll: { lesson: toll, about: "D4", show: { kind: "move", at: "E5", to: "C4" } },
  bears: { lesson: bear, steps: ["move E5 D4"], about: "D4", show: { kind: "divert", at: "D4" } },
  even: null,
  table: null,
  islands: { lesson: swim, about: "E5" },
};
/** In the catalogue, this follows each sentence that gives a rule of our own. */
const OURS = "†";
const SIGHT = { x: 0, y: 0, width: 440, height: 360 };
const NARROWEST_FIGURE_PX = 270;
const FIGURE_STYLE = {
  "--shape": SIGHT.width / SIGHT.height,
  "--legible": legibility(SIGHT, NARROWEST_FIGURE_PX),
};

/** @param {{ client: Client }} props */
export function Rules({ client }) {
  useTitle(t("rules.title"));
  const mark = html`<span class="ours-mark">${t("rules.ours")}</span>`;
  /** @param {string} text */
  const marked = (text) =>
    html`<p>${text.split(OURS).map((part, index) => [index > 0 && mark, part])}</p>`;
  return html`
    <main class="rules">
      <${TopBar}><h1>${t("rules.title")}</h1><//>
      <div class="quiet">${marked(t("rules.about"))}</div>
      ${Object.entries(CHAPTERS).map(
        ([name, drawing]) => html`
          <section class=${classes({ card: true, illustrated: drawing })}>
            <div class="stack">
              <h2>${t(`rules.${name}`)}</h2>
              ${paragraphs(`rules.${name}.text`).map(marked)}
            </div>
            ${
              drawing &&
              html`<figure>
                <${Figure} client=${client} ...${drawing} />
                <figcaption>${t(`rules.${name}.figure`)}</figcaption>
              </figure>`
            }
          </section>
        `,
      )}
      <a class="button primary" href="?tutorial" onClick=${follow}>${t("lobby.tutorial")}</a>
    </main>
  `;
}

/** @param {Drawing & { client: Client }} props */
function Figure({ client, lesson, steps, about, show }) {
  const { table } = useRehearsal(client, lesson, steps);
  const box = { class: "board", style: FIGURE_STYLE };
  if (!table?.view.game) return html`<div ...${box} />`;
  const { board, view } = table;
  const [game, choices] = [view.game, towards(choicesOf(table), show)];
  const sight = centred(frame(board), SIGHT, centre(board, about));
  const selection = { origin: show?.at, target: show?.to, turned: 0 };
  return html`
    <div ...${box}>
      <${Picture} ...${{ board, game, sight }} colours=${view.colours} latest=${[]}
        ><${Hints} ...${{ board, game, choices, selection }}
      /><//>
    </div>
  `;
}
