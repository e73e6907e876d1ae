// One table on a big screen: as people gather, as they play, and when it is over.
import { useState } from "preact/hooks";
import { classes, html } from "../../base/html.js";
import { tableLink, useRoute } from "../../base/route.js";
import { nameOf, t } from "../../base/text.js";
import { Picture } from "../../board/drawing/picture.js";
import { Trails } from "../../board/marks/trails.js";
import { frame } from "../../board/model/geometry.js";
import { useTable } from "../../net/hooks.js";
import { SeatIcon } from "../../parts/art.js";
import { Clock } from "../../parts/clock.js";
import { FittedName } from "../../parts/fitted-name.js";
import { GlyphButton } from "../../parts/glyph.js";
import { TopBar } from "../../parts/top-bar.js";
import { stakesOf } from "../../show/commentary/captions.js";
import { useCommentary, useMoment } from "../../show/commentary/hooks.js";
import { useSecondLanguage } from "../../show/commentary/languages.js";
import { useCallToTheRoom } from "../../show/effects/calling.js";
import { Confetti } from "../../show/effects/confetti.js";
import { StageMarks } from "../../show/effects/marks.js";
import { Floating } from "../../show/effects/reactions.js";
import { SoundPlease } from "../../show/effects/sound-please.js";
import { useSounds } from "../../show/effects/sounds.js";
import { Awards } from "../../show/ending/awards.js";
import { BestMoments } from "../../show/ending/best.js";
import { Podium, rowsOf } from "../../show/ending/podium.js";
import { useAnalysis } from "../../study/analysis.js";
import { resultInWords } from "../../table/history/narration.js";
import { useRewind } from "../../table/history/rewind.js";
import { Announcer } from "../../table/talk/announcer.js";
import { Gathering } from "./broadcast-gathering.js";
import { Race } from "./broadcast-race.js";
import { JoinCode } from "./join-code.js";
import { OnAir } from "./on-air.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { Game, Welcome } from "../../net/wire.js" */

/** @typedef {{ heading?: unknown, join?: unknown }} Billing an event's, in place of the table's own */

/** @param {{ client: Client, server: Welcome, code: string } & Billing} props */
export function Broadcast({ client, server, code, ...billing }) {
  const table = useTable(client, code, true);
  const game = table?.view.game;
  return html`<div class="television">
    ${game ? html`<${Match} ...${{ client, server, table, game, ...billing }} />` : html`<${Gathering} ...${{ client, server }} view=${table?.view} />`}
    ${game && html`<${Announcer} table=${table} />`}
  </div>`;
}

/** @param {{ client: Client, server: Welcome, table: Replica, game: Game } & Billing} props */
function Match({ client, server, table, game, heading, join }) {
  const { board, view, steps, story } = table;
  const { colours, figures, result } = view;
  useCommentary(client, table);
  useSounds(table);
  const [called, second] = [useCallToTheRoom(client, view), useSecondLanguage(view)];
  const [chances, setChances] = useState(useRoute().has("chances"));
  const askChances =
    !result &&
    client.may("analyse") &&
    html`<${GlyphButton}
      glyph="percent"
      label=${t("study.chances")}
      aria-pressed=${chances}
      onClick=${() => setChances(!chances)}
    />`;
  const rewind = useRewind(client, table);
  const [moment, { past }] = [useMoment(table), rewind];
  const latest = past ? steps.slice(past.step_count - 1, past.step_count) : table.latest;
  const trail = past ? latest : result || moment || !story.deed ? [] : [story.deed];
  const { width, height } = frame(board);
  return html`
    <main
      class=${classes({ broadcast: true, bilingual: second, over: result })}
      style=${{ "--shape": width / height }}
      data-revision=${view.revision}
      data-stakes=${stakesOf(table)?.goal}
    >
      <div class="pitch">
        <div class="board">
          <${Picture} ...${{ board, colours, figures, latest }} game=${past?.game ?? game}>
            <${Trails} ...${{ board, colours }} steps=${trail} />
            <${StageMarks} ...${{ table, rewind }} />
          <//>
        </div>
      </div>
      <section class="desk">
        <${TopBar} rules=${view.options.rules} tools=${[html`<${SoundPlease} />`, askChances]}
          >${heading ?? html`<h1>${t("title")}</h1>`}<//
        >
        <h2 class="on-air" aria-live="polite"><${OnAir} ...${{ table, rewind, called }} /></h2>
        ${
          result
            ? html`<div class="verdict">
                <p class="quiet">${resultInWords(view)[1]}</p>
                <${Podium} rows=${rowsOf(view)} />
                <${Awards} ...${{ table, second }} />
              </div>`
            : html`<${chances ? RaceWithChances : Race} ...${{ client, table, game }} />`
        }
        <footer>
          ${result ? html`<${BestMoments} ...${{ table, rewind }} />` : html`<${Order} ...${{ client, table, game }} />`}
          ${
            join ??
            html`<${JoinCode}
              server=${server}
              link=${result ? undefined : tableLink(view.code, true)}
              words=${result ? undefined : t("broadcast.watch")}
            />`
          }
        </footer>
        <${Floating} table=${table} />
      </section>
      ${moment && result?.winner !== undefined && html`<${Confetti} colour=${colours[result.winner]} />`}
    </main>
  `;
}

/**
 * Whose decision it is, with their clock, and whose comes next.
 * @param {{ client: Client, table: Replica, game: Game }} props
 */
function Order({ client, table: { view }, game: { decision, turn, setup } }) {
  const now = decision?.seat ?? turn;
  // A bear in another's turn hands the decision back to them, and the setup has its own order.
  const next = setup ? undefined : now === turn ? (turn + 1) % view.seats.length : turn;
  /** @param {number} seat */
  const state = (seat) => [
    !view.online.includes(seat) &&
      !view.seats[seat].lent &&
      html`<small>${t("players.away")}</small>`,
    view.clocks &&
      !view.seats[seat].level &&
      html`<${Clock} clocks=${view.clocks} seat=${seat} now=${() => client.now()} />`,
  ];
  return html`<dl class="order-of-play">
    ${Object.entries({ now, next }).map(
      ([when, seat]) =>
        seat !== undefined &&
        html`<div class=${when}>
          <dt>${t(`broadcast.${when}`)}</dt>
          <dd>
            <${SeatIcon} of=${view} seat=${seat} /><${FittedName}
              name=${nameOf(view.seats[seat])}
            />${when === "now" && state(seat)}
          </dd>
        </div>`,
    )}
    ${
      view.last_round &&
      html`<div class="last-round">
        <dt>${t("event.last_round")}</dt>
        <dd />
      </div>`
    }
  </dl>`;
}

/**
 * Nobody is shown their chances unless the room has asked for them, by the button or by `&chances`.
 * @param {{ client: Client, table: Replica, game: Game }} props
 */
function RaceWithChances({ client, table, game }) {
  const standings = useAnalysis(client, table)?.standings ?? [];
  return html`<${Race}
    ...${{ table, game }}
    percents=${standings[standings.length - 1]?.percents}
  />`;
}
