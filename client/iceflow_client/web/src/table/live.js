// A game at a real table: the match, with its history, its chat and all that is offered there.
import { useEffect, useState } from "preact/hooks";
import { Trails } from "../board/trails.js";
import { html } from "../html.js";
import { choicesOf } from "../net/replica.js";
import { Glyph } from "../parts/glyph.js";
import { chime } from "../sound.js";
import { AnalysisPanel, ChanceBar, useAnalysis } from "../study/analysis.js";
import { refusalText, t } from "../text.js";
import { Chat } from "./chat.js";
import { Extras } from "./extras.js";
import { Match } from "./match.js";
import { MoveList } from "./move-list.js";
import { Panels } from "./panels.js";
import { useRewind } from "./rewind.js";
import { seenBy, sentence, worthTelling } from "./telling.js";

/** @import { Selection } from "../board/selection.js" */
/** @import { Client } from "../net/client.js" */
/** @import { Replica } from "../net/replica.js" */
/** @import { Game, PlayedStep } from "../wire.js" */
/** @import { Player } from "./match.js" */

/**
 * @param {object} props
 * @param {Client} props.client
 * @param {Replica} props.table
 * @param {Game} props.game
 * @param {boolean} props.watching whether no seat is wanted
 * @param {unknown} props.top
 * @param {unknown} [props.aside] takes the place of everything that can be pressed
 */
export function LiveMatch({ client, table, game, watching, top, aside }) {
  const { board, view, role, steps } = table;
  const rewind = useRewind(client, table);
  const { past } = rewind;
  const analysis = useAnalysis(client, table);
  const [advised, setAdvised] = useState(/** @type {PlayedStep[]} */ ([]));
  const deciding = role.seats.find((seat) => seat === game.decision?.seat);
  const seen = seenBy(steps, deciding ?? role.seats[0]);
  useEffect(() => void (deciding !== undefined && chime()), [deciding]);

  /** @type {Player} */
  const player = {
    pending: client.state.pending,
    play: (step) => client.decide(view, step),
    undo: !past && role.seats.includes(view.may_undo ?? -1) ? () => client.decide(view) : undefined,
    async explain(at, to) {
      const answer = await client.query({ type: "explain", table: view.code, at, to });
      return answer.type === "refused" ? refusalText(answer) : "";
    },
  };

  const latest = past ? steps.slice(0, past.step_count).slice(-1) : table.latest;
  const news = latest
    .filter(worthTelling)
    .slice(-3)
    .map((played) => sentence(view, played));
  /** @param {Selection} selection */
  const marks = ({ origin, target }) =>
    !origin &&
    !target &&
    html`<${Trails}
      board=${board}
      colours=${view.colours}
      steps=${advised.length ? advised : past ? latest : steps.slice(seen)}
    />`;
  const from = view.result || seen === steps.length ? 0 : seen;
  const playing = role.seats.length > 0 && !view.result;
  const extras = [
    analysis && !playing && html`<${ChanceBar} ...${{ view, analysis }} count=${rewind.count} />`,
    !aside &&
      html`<${Extras}
        ...${{ client, table, watching, rewind, from, playing }}
        onAdvice=${setAdvised}
      />`,
  ];
  const shown = past
    ? {
        game: past.game,
        choices: [],
        words: [
          t("rewind.showing", { count: past.step_count, total: view.step_count }),
          news.join(" "),
        ],
      }
    : { game, choices: choicesOf(table) };

  /** @type {typeof rewind.go} */
  const lookBack = (count, play) => (rewind.go(count, play), scrollTo(0, 0));
  const moves = html`<${MoveList}
    ...${{ table, seen }}
    shown=${rewind.count}
    onPick=${lookBack}
  />`;
  const replay = html`<button class="plain" onClick=${() => lookBack(from, true)}>
    <${Glyph} name="play" />${t("rewind.play")}
  </button>`;
  const panels = {
    moves: { title: t("table.moves"), content: [playing && replay, moves] },
    chat: {
      title: t("chat.title"),
      content: html`<${Chat} ...${{ client, table }} />`,
      news: view.chat_count,
    },
    ...(analysis && {
      study: {
        title: t("study.title"),
        content: html`<${AnalysisPanel}
          ...${{ client, table, analysis }}
          count=${rewind.count}
          onPick=${rewind.go}
        />`,
      },
    }),
  };
  return html`
    <${Match}
      ...${{ table, latest, player, top, marks, extras, ...shown }}
      now=${() => client.now()}
    >
      ${
        aside
          ? html`<section class="panels">
              ${aside}
              <div class="panel">${moves}</div>
            </section>`
          : html`<${Panels} panels=${panels} />`
      }
    <//>
    <p class="unseen announcer" aria-live="polite">${past ? "" : news.join(" ")}</p>
  `;
}
