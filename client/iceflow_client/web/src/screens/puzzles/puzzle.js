// A puzzle on the real board.
import { html } from "../../base/html.js";
import { follow, go, tableLink, useTitle, puzzleLink } from "../../base/route.js";
import { refusalText, t } from "../../base/text.js";
import { Plan } from "../../board/marks/plan.js";
import { Trails } from "../../board/marks/trails.js";
import { fromSnapshot } from "../../net/replica.js";
import { savedName } from "../../net/saved.js";
import { Deliberate } from "../../parts/deliberate.js";
import { NameForm, nameOrDefault, useTypedName, whoSits } from "../../parts/name-field.js";
import { TopBar } from "../../parts/top-bar.js";
import { ComeBack } from "../../players/come-back.js";
import { Match } from "../../table/match/match.js";
import { useAttempt } from "./attempt.js";
import {
  goalOf,
  gradeOf,
  lineInWords,
  refutationInWords,
  solvedInWords,
  streakInWords,
  titleOf,
} from "./words.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Player } from "../../table/match/match.js" */
/** @import { Attempt } from "../../net/wire.js" */

/** @param {{ client: Client, puzzle: string }} props */
export function PuzzleScreen({ client, puzzle }) {
  useTypedName(client);
  const solving = useAttempt(client, puzzle);
  const { attempt, revision = 0, refused, pending, play, undo } = solving;
  const title = attempt ? titleOf(attempt.problem) : t("puzzle.title");
  useTitle(title);
  /** @param {unknown} [tools] */
  const top = (tools) =>
    html`<${TopBar} rules=${attempt?.view.options.rules} tools=${tools}
      ><h1>${title}</h1>
      ${attempt && html`<span class="quiet">${attempt.problem.solved ? t("puzzle.done") : gradeOf(attempt.problem)}</span>`}<//
    >`;
  if (!attempt?.view.game || refused) {
    return html`<main class="anteroom">
      ${top()}
      <section class="card">
        <p>${refused ? refusalText(refused) : t("link.connecting")}</p>
        ${refused && allPuzzles()}
      </section>
    </main>`;
  }

  const { board, problem, status, refutation, solution, steps, seat } = attempt;
  const table = replicaOf(attempt, revision, client.identity.me?.name);
  const present = attempt.view.game;
  const game =
    refutation?.game ?? (status === "solved" ? { ...present, decision: undefined } : present);
  const done = steps.length;
  const followed = solution?.steps
    .slice(0, done)
    .every(({ step }, index) => step === steps[index].step);
  const rest = (status === "unfinished" && followed && solution?.steps.slice(done)) || [];
  const line =
    refutation?.line?.choices ?? (rest.length ? solution?.choices.slice(done) : undefined);
  /** @type {Player} */
  const player = {
    pending,
    play,
    undo: status === "unfinished" ? undo : undefined,
    async explain(at, to) {
      const asked = { puzzle: problem.puzzle, steps: steps.map(({ step }) => step), at, to };
      const answer = await client.query({ type: "explain_puzzle", ...asked });
      return answer.type === "refused" ? answer : "";
    },
  };
  const marks = () =>
    status === "solved"
      ? html`<${Trails} ...${{ board, steps }} colours=${table.view.colours} />`
      : line &&
        html`<${Plan} ...${{ board, game, line }} look=${refutation ? "refuted" : "advised"} />`;
  const words = refutation
    ? [t("puzzle.failed"), refutationInWords(board, table.view.seats, refutation)]
    : status === "solved" && [t("puzzle.solved"), solvedInWords(attempt)];
  return html`
    <div class="puzzle ${status}">
      <${Match}
        ...${{ table, game, player, top }}
        latest=${refutation ? [] : table.latest}
        choices=${attempt.choices}
        now=${Date.now}
        headline=${goalOf(problem)}
        words=${words || undefined}
        marks=${marks}
        extras=${[
          rest.length > 0 &&
            html`<p class="advice" role="status">
              ${t("puzzle.solution", { steps: lineInWords(board, rest, seat) })}
            </p>`,
          html`<${Onward} ...${{ client, attempt, solving }} />`,
        ]}
      />
    </div>
  `;
}

/** @param {{ client: Client, attempt: Attempt, solving: ReturnType<typeof useAttempt> }} props */
function Onward({ client, attempt, solving }) {
  const { problem, status, solution, following, steps, daily, helped, streak } = attempt;
  const giveUp =
    !solution &&
    html`<${Deliberate}
      label=${t("puzzle.reveal")}
      question=${t(daily && !streak?.today ? "puzzle.reveal.day" : "puzzle.reveal.sure")}
      onConfirm=${solving.reveal}
    />`;
  const back = problem.table
    ? html`<a class="button" href=${tableLink(problem.table)} onClick=${follow}
        >${t("puzzle.game")}</a
      >`
    : allPuzzles();
  if (status === "unfinished") {
    return html`<div class="actions aside">${giveUp}${back}</div>
      ${steps.length === 0 && !solution && html`<p class="quiet aside">${daily && streak?.best ? streakInWords(streak) : t("puzzle.about")}</p>`}
      ${helped && html`<p class="quiet aside">${t("puzzle.helped")}</p>`}
      ${daily && !client.identity.me && html`<${ComeBack} client=${client} />`}`;
  }
  if (status !== "solved") {
    return html`<div class="actions">
      <button class="primary" onClick=${solving.again}>${t("puzzle.again")}</button>${giveUp}
    </div>`;
  }
  const nameless = daily && !helped && !client.identity.me;
  return html`
    <div class="actions">
      <button class="primary" onClick=${() => go(puzzleLink(following))}>
        ${t("puzzle.next")}
      </button>
      ${back}
    </div>
    ${nameless && html`<${NameForm} label=${t("puzzle.streak.name")} name=${savedName()} action=${t("common.save")} onName=${(/** @type {string} */ name) => whoSits(client, name)} />`}
  `;
}

const allPuzzles = () =>
  html`<a class="button" href="?puzzles" onClick=${follow}>${t("puzzle.all")}</a>`;

/**
 * @param {Attempt} attempt
 * @param {number} revision which never comes again, as a count of steps would after an undo
 * @param {string} [name] of the player who solves, if it is not a guest
 * @returns {Replica}
 */
function replicaOf({ board, view, steps, seat, problem }, revision, name = "") {
  const seats = view.seats.map((each, number) =>
    problem.table
      ? each
      : { ...each, name: number === seat ? nameOrDefault(name) : t("tutorial.rival") },
  );
  const role = { seats: [seat], owner: false };
  const shown = fromSnapshot(
    { type: "snapshot", seq: 0, board, view: { ...view, seats, revision } },
    null,
  );
  return { ...shown, role, steps, latest: steps.slice(-1) };
}
