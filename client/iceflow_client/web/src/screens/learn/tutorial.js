// Six short lessons on the real board. Each offers only the choices that it is about.
import { html } from "../../base/html.js";
import { follow, go, useTitle } from "../../base/route.js";
import { t } from "../../base/text.js";
import { On, ring } from "../../board/marks/hints.js";
import { choicesOf } from "../../net/replica.js";
import { GlyphButton } from "../../parts/glyph.js";
import { TopBar } from "../../parts/top-bar.js";
import { Match } from "../../table/match/match.js";
import { LESSONS, sceneOf, towards } from "./lessons.js";
import { useRehearsal } from "./rehearsal.js";

/** @import { Selection } from "../../board/model/selection.js" */
/** @import { Client } from "../../net/client.js" */
/** @import { Player } from "../../table/match/match.js" */
/** @import { Lesson } from "./lessons.js" */

const COURSE = /** @type {[string, Lesson][]} */ (Object.entries(LESSONS));

/** @param {number} number from 0 */
const linkTo = (number) => `?tutorial=${number + 1}`;

/** @param {{ client: Client, lesson: string }} props the lesson's number is in the address */
export function Tutorial({ client, lesson }) {
  useTitle(t("tutorial.title"));
  const number = Number(lesson) - 1 in COURSE ? Number(lesson) - 1 : 0;
  return html`<div class="tutorial"><${Class} key=${number} ...${{ client, number }} /></div>`;
}

/** @param {{ client: Client, number: number }} props */
function Class({ client, number }) {
  const [name, lesson] = COURSE[number];
  const { table, pending, rehearse } = useRehearsal(client, lesson);
  /** @type {(glyph: string, label: string, to: number) => unknown} */
  const skip = (glyph, label, to) =>
    html`<${GlyphButton}
      glyph=${glyph}
      label=${t(label)}
      disabled=${!(to in COURSE)}
      onClick=${() => go(linkTo(to))}
    />`;
  const top = () =>
    html`<${TopBar}
      tools=${[skip("first", "tutorial.back", number - 1), skip("last", "tutorial.skip", number + 1)]}
      ><h1>${t("tutorial.title")}</h1>
      <span class="quiet">${number + 1} / ${COURSE.length}</span><//
    >`;
  if (!table?.view.game) return html`<main class="anteroom">${top()}</main>`;

  const steps = table.steps.map(({ step }) => step);
  const done = table.steps.filter(({ seat }) => seat !== undefined).length;
  const goal = /** @type {Lesson["goals"][0] | undefined} */ (lesson.goals[done]);
  /** @type {Player} */
  const player = {
    pending,
    guided: true,
    play: (step) => rehearse([...steps, step]),
    undo: goal && table.view.may_undo === 0 ? () => rehearse(steps.slice(0, -1)) : undefined,
    async explain(at, to) {
      const answer = await client.query({ type: "explain", scene: sceneOf(lesson, steps), at, to });
      return answer.type === "refused" ? answer : t("tutorial.later");
    },
  };
  /** @param {Selection} selection */
  const marks = ({ origin }) =>
    !origin && html`<${On} board=${table.board} hex=${goal?.at}>${ring("beckon")}<//>`;
  const onward =
    number + 1 < COURSE.length
      ? html`<button class="primary" onClick=${() => go(linkTo(number + 1))}>
          ${t("tutorial.next")}
        </button>`
      : html`<a class="button primary" href="./" onClick=${follow}>${t("tutorial.play")}</a
          ><a class="button" href="?rules" onClick=${follow}>${t("lobby.rules")}</a>`;
  return html`
    <${Match}
      ...${{ player, top, marks }}
      table=${{ ...table, view: { ...table.view, online: [0, 1] } }}
      game=${table.view.game}
      latest=${table.latest}
      choices=${towards(choicesOf(table), goal)}
      now=${Date.now}
      words=${[t(`lesson.${name}`), t(`lesson.${name}.${goal ? done + 1 : "done"}`)]}
      row=${!goal && onward}
      underWay
    />
  `;
}
