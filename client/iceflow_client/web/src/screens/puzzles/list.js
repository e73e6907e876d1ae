// All the puzzles, by grade.
import { useState } from "preact/hooks";
import { classes, html } from "../../base/html.js";
import { follow, puzzleLink } from "../../base/route.js";
import { listed, t } from "../../base/text.js";
import { useAnswer } from "../../net/hooks.js";
import { read, write } from "../../net/saved.js";
import { Pick } from "../../parts/form.js";
import { Glyph } from "../../parts/glyph.js";
import { useTypedName } from "../../parts/name-field.js";
import { Page } from "../../parts/page.js";
import { goalOf, gradeOf, streakInWords } from "./words.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Problem } from "../../net/wire.js" */

/** @param {{ client: Client }} props */
export function PuzzleList({ client }) {
  useTypedName(client);
  const answer = useAnswer(client, { type: "list_puzzles", token: client.identity.me?.token });
  const [grade, setGrade] = useState(Number(read("grade", "sessionStorage")) || 1);
  if (answer?.type !== "puzzles") return html`<${Page} title=${t("puzzle.title")} />`;
  const { problems, streak } = answer;
  const today = problems.find((problem) => problem.today);
  const grades = [...new Map(problems.map((each) => [each.grade, gradeOf(each)]))];
  const shown = problems.filter((problem) => problem.grade === grade);
  const count = shown.filter(({ solved }) => solved).length;
  /** @param {number} picked */
  const onPick = (picked) => (write("grade", `${picked}`, "sessionStorage"), setGrade(picked));

  /** @param {Problem} problem */
  function tile({ puzzle, number, solved }) {
    const label = listed([t("puzzle.number", { number }), ...(solved ? [t("puzzle.done")] : [])]);
    return html`<li key=${puzzle}>
      <a
        class=${classes({ button: true, solved })}
        href=${puzzleLink(puzzle)}
        onClick=${follow}
        aria-label=${label}
        >${number}${solved && html`<${Glyph} name="done" />`}</a
      >
    </li>`;
  }
  /** @param {Problem} first of its goal */
  const group = (first) =>
    html`<h3>${goalOf(first)}</h3>
      <ul class="tiles">
        ${shown.filter(({ goal }) => goal === first.goal).map(tile)}
      </ul>`;
  return html`
    <${Page} title=${t("puzzle.title")}>
      <section class="card">
        <p>${t("puzzle.about")}</p>
        <a
          class=${classes({ button: true, primary: !streak?.today })}
          href=${puzzleLink()}
          onClick=${follow}
          >${streak?.today && html`<${Glyph} name="done" />`}${t("puzzle.today")}${today && ` · ${gradeOf(today)}`}</a
        >
        <p class="quiet">${streakInWords(streak)}</p>
      </section>
      <section class="card">
        <${Pick} legend=${t("puzzle.grades")} options=${grades} value=${grade} onPick=${onPick} />
        ${streak && html`<p class="quiet">${t("puzzle.count", { count, total: shown.length })}</p>`}
        ${[...new Map(shown.map((each) => [each.goal, each])).values()].map(group)}
      </section>
    <//>
  `;
}
