// A game at a real table: the match, with its history, its chat and all that is offered there.
import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { Plan } from "../../board/marks/plan.js";
import { Trails } from "../../board/marks/trails.js";
import { useAwake } from "../../media/awake.js";
import { choicesOf } from "../../net/replica.js";
import { Dialog } from "../../parts/dialog.js";
import { Glyph, GlyphButton } from "../../parts/glyph.js";
import { Panels } from "../../parts/panels.js";
import {
  Caption,
  PlayersTools,
  Reactions,
  Stage,
  StageMarks,
  useCallBack,
} from "../../show/stage.js";
import { AskAdvice, useAdvice } from "../../study/advice.js";
import { AnalysisPanel, ChanceBar, turningPoints, useAnalysis } from "../../study/analysis.js";
import { guiding } from "../../table/guide/cards.js";
import { useGuide } from "../../table/guide/hooks.js";
import { MoveList } from "../../table/history/move-list.js";
import {
  dealt,
  deed,
  lastTurnInWords,
  playerOf,
  seenBy,
  worthTelling,
} from "../../table/history/narration.js";
import { RewindBar, useRewind } from "../../table/history/rewind.js";
import { Match } from "../../table/match/match.js";
import { EvenRematch } from "../../table/seats/evening-up.js";
import { Offers } from "../../table/seats/offers.js";
import { hasChat } from "../../table/seats/shared-screen.js";
import { Chat, ChatButton, useUnread } from "../../table/talk/chat.js";
import { WhatNext } from "./ending.js";
import { Extras } from "./extras.js";

/** @import { Selection } from "../../board/model/selection.js" */
/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Game, View } from "../../net/wire.js" */
/** @import { Player } from "../../table/match/match.js" */

/**
 * @param {object} props
 * @param {Client} props.client
 * @param {Replica} props.table
 * @param {Game} props.game
 * @param {boolean} props.watching whether no seat is wanted
 * @param {(tools: unknown) => unknown} props.top
 */
export function LiveMatch({ client, table, game, watching, top }) {
  const { board, view, role, steps } = table;
  const rewind = useRewind(client, table);
  const { past } = rewind;
  const analysis = useAnalysis(client, table);
  const crucial = Boolean(
    analysis && turningPoints(analysis).some(({ start }) => start === past?.step_count),
  );
  const advice = useAdvice(
    client,
    table,
    past?.step_count ?? view.step_count,
    crucial && Boolean(client.may("advise")),
  );
  const [[panel, setPanel], [unread, onSeen]] = [useState(""), useUnread(table)];
  const [chatting, setChatting] = useState(false);
  const deciding = role.seats.find((seat) => seat === game.decision?.seat);
  const seen = seenBy(steps, deciding ?? role.seats[0]);
  useCallBack(client, table);
  useAwake(!view.result);
  const guide = useGuide(client, table, deciding);

  /** @type {Player} */
  const player = {
    pending: client.state.pending,
    play: (step) => client.decide(view, step),
    undo: !past && role.seats.includes(view.may_undo ?? -1) ? () => client.decide(view) : undefined,
    async explain(at, to) {
      const answer = await client.query({ type: "explain", table: view.code, at, to });
      return answer.type === "refused" ? answer : "";
    },
    look: (at, seat) =>
      client.query({ type: "look", table: view.code, at, seat, step_count: past?.step_count }),
    scout: () => client.query({ type: "scout", table: view.code }),
  };

  const shownCount = past?.step_count ?? steps.length;
  const latest = past ? steps.slice(Math.max(shownCount - 1, 0), shownCount) : table.latest;
  const news = latest
    .filter(worthTelling)
    .slice(-3)
    .map((played) => `${playerOf(view, played, shownCount)} ${deed(played)}`);
  /** @param {Selection} selection */
  function marks({ origin, target }) {
    if (advice.line.length > 0)
      return html`<${Plan} board=${board} game=${past?.game ?? game} line=${advice.line} />`;
    const unseen = view.result ? [] : steps.slice(Math.max(seen, dealt(view, steps)));
    const trail = origin || target ? [] : past ? latest : unseen;
    return html`<${Trails} board=${board} colours=${view.colours} steps=${trail} />`;
  }
  const from = view.result || seen === steps.length ? 0 : seen;
  const playing = role.seats.length > 0 && !view.result;
  const chances =
    analysis && !playing && html`<${ChanceBar} ...${{ view, analysis }} count=${rewind.count} />`;
  const extras = [
    (!playing || !rewind.live) &&
      html`<${RewindBar} ...${{ rewind, from }} total=${view.step_count} />`,
    past && chances,
    html`<${Extras}
      ...${{ client, table, watching, rewind, advice }}
      game=${past?.game ?? game}
    />`,
    !past && chances,
  ];
  const showing = past && t("rewind.showing", { count: past.step_count, total: view.step_count });
  const waiting = choicesOf(table).length > 0;
  const advising = !past && waiting && !guide.active && client.may("advise");
  const hint =
    advising &&
    choicesOf(table).length > 1 &&
    html`<${GlyphButton} glyph="bulb" label=${t("study.hint")} onClick=${advice.ask} />`;
  function remark() {
    if (past || view.result) return null;
    if (!playing) {
      return html`<${Caption} table=${table} bare /><span class="otherwise"
          >${t("prompt.watching")} ${t("prompt.think")}</span
        >`;
    }
    if (deciding === undefined) return lastTurnInWords(view, steps, Math.max(seen, seenBy(steps)));
    return advising && advice.asked && html`<${AskAdvice} ...${{ table, game, advice }} />`;
  }
  function row() {
    if (past) {
      return html`<button class="primary" onClick=${() => rewind.go(Infinity)}>
        ${t(view.result ? "rewind.end" : "rewind.live")}
      </button>`;
    }
    if (view.result) return html`<${WhatNext} ...${{ client, table, watching }} />`;
    return !playing && html`<${Reactions} ...${{ client, table }} />`;
  }
  const offers = view.result
    ? !past && html`<${EvenRematch} ...${{ client, table }} />`
    : html`<${Offers} ...${{ client, table, watching }} />`;
  const shown = past
    ? {
        game: past.game,
        choices: [],
        table: { ...table, view: asItWas(view, past.step_count) },
        words: waiting ? [t("rewind.ours"), showing] : [showing, news.join(" ")],
      }
    : {
        game,
        choices: choicesOf(table),
        advised: advice.line[0],
        newcomer: playing ? newcomerAt(table, deciding) : undefined,
      };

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
  const chat = html`<${Chat} ...${{ client, table, onSeen }} />`;
  const panels = {
    moves: { title: t("table.moves"), content: [playing && replay, moves] },
    ...(hasChat(table) && { chat: { title: t("chat.title"), content: !chatting && chat, unread } }),
    ...(analysis && {
      study: {
        title: t("study.title"),
        content: html`<${AnalysisPanel}
          ...${{ view, analysis }}
          count=${rewind.count}
          onStep=${rewind.go}
          onPick=${lookBack}
        />`,
      },
    }),
  };
  const company =
    view.spectators > 0 ||
    view.seats.some(({ level }, seat) => !level && !role.seats.includes(seat));
  const toChat =
    hasChat(table) &&
    (company || unread > 0) &&
    html`<${ChatButton} unread=${unread} onClick=${() => setChatting(true)} />`;
  const reacting = role.seats.length > 0 && html`<${PlayersTools} ...${{ client, table }} />`;
  return html`
    <${Match}
      ...${{ table, latest, player, extras, waiting, offers, ...shown }}
      marks=${(/** @type {Selection} */ selection) => [marks(selection), html`<${StageMarks} ...${{ table, rewind }} />`]}
      remark=${remark()}
      row=${row()}
      underWay=${playing && !past}
      top=${(/** @type {unknown} */ tools) => top([reacting, toChat, hint, tools])}
      now=${() => client.now()}
      ...${playing && !past && guiding({ table, game, guide }, shown.newcomer !== undefined)}
    >
      <${Panels} panels=${panels} picked=${panel} onPick=${setPanel} />
    <//>
    <${Stage} ...${{ client, table, rewind }} />
    ${chatting && html`<${Dialog} title=${t("chat.title")} onClose=${() => setChatting(false)}><div class="panel">${chat}</div><//>`}
    <p class="unseen announcer" aria-live="polite">${past ? "" : news.join(" ")}</p>
  `;
}

/**
 * @param {Replica} table
 * @param {number} [seat] the viewer's
 * @returns {number | undefined} that seat, if it has yet to end a turn
 */
function newcomerAt({ view, role, steps }, seat = role.seats[0]) {
  const known = steps.length === view.step_count && !view.seats[seat].out;
  const begun = steps.some((played) => played.kind === "end" && played.seat === seat);
  return known && !begun ? seat : undefined;
}

/**
 * @param {View} view
 * @param {number} count
 * @returns {View} with nobody out who was still in after so many steps
 */
function asItWas(view, count) {
  const seats = view.seats.map((seat) =>
    (seat.out_at ?? view.step_count) < count ? seat : { ...seat, out: undefined },
  );
  return { ...view, seats };
}
