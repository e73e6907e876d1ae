// Six short lessons on the real board. Each offers only the choices that it is about.
import { useState } from "preact/hooks";
import { On, ring } from "../board/hints.js";
import { html } from "../html.js";
import { choicesOf } from "../net/replica.js";
import { TopBar } from "../parts/top-bar.js";
import { follow, useTitle } from "../route.js";
import { Match } from "../table/match.js";
import { refusalText, t } from "../text.js";
import { LESSONS, sceneOf, towards } from "./lessons.js";
import { useRehearsal } from "./rehearsal.js";

/** @import { Selection } from "../board/selection.js" */
/** @import { Client } from "../net/client.js" */
/** @import { Player } from "../table/match.js" */
/** @import { Lesson } from "./lessons.js" */

const COURSE = /** @type {[string, Lesson][]} */ (Object.entries(LESSONS));

/** @param {{ client: Client }} props */
export function Tutorial({ client }) {
  useTitle(t("tutorial.title"));
  const [number, setNumber] = useState(0);
  return html`<${Class}
    key=${number}
    ...${{ client, number }}
    onNext=${() => setNumber(number + 1)}
  />`;
}

/** @param {{ client: Client, number: number, onNext: () => void }} props */
function Class({ client, number, onNext }) {
  const [name, lesson] = COURSE[number];
  const { table, pending, rehearse } = useRehearsal(client, lesson);
  const top = html`<${TopBar}
    ><h1>${t("tutorial.title")}</h1>
    <span class="quiet">${number + 1} / ${COURSE.length}</span><//
  >`;
  if (!table?.view.game) return html`<main class="anteroom">${top}</main>`;

  const steps = table.steps.map(({ step }) => step);
  const done = table.steps.filter(({ seat }) => seat !== undefined).length;
  const goal = lesson.goals.at(done);
  /** @type {Player} */
  const player = {
    pending,
    play: (step) => rehearse([...steps, step]),
    undo: goal && table.view.may_undo === 0 ? () => rehearse(steps.slice(0, -1)) : undefined,
    async explain(at, to) {
      const answer = await client.query({ type: "explain", scene: sceneOf(lesson, steps), at, to });
      return answer.type === "refused" ? refusalText(answer) : t("tutorial.later");
    },
  };
  /** @param {Selection} selection */
  const marks = ({ origin }) =>
    !origin && html`<${On} board=${table.board} hex=${goal?.at}>${ring("beckon")}<//>`;
  const onward =
    number + 1 < COURSE.length
      ? html`<button class="primary" onClick=${onNext}>${t("tutorial.next")}</button>`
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
      extras=${!goal && html`<div class="actions">${onward}</div>`}
    />
  `;
}
