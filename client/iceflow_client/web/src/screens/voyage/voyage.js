// The voyage: eight characters, each with a strait of its own and three stars to earn there.
import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { useTableMaker } from "../../base/route.js";
import { t, translated } from "../../base/text.js";
import { useAnswer } from "../../net/hooks.js";
import { write } from "../../net/saved.js";
import { Page } from "../../parts/page.js";
import { playBot } from "../../setup/entering.js";
import { wantsRated, whoseGames } from "../../setup/ladder.js";
import { Face } from "./faces.js";
import { SeaChart, Star } from "./map.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Stage } from "../../net/wire.js" */

/** @param {{ client: Client }} props */
export function Voyage({ client }) {
  const answer = useAnswer(client, { type: "show_voyage", ...whoseGames(client) });
  const [picked, pick] = useState("");
  if (answer?.type !== "voyage") return html`<${Page} title=${t("lobby.voyage")} />`;
  const { stages, suggested } = answer;
  const shown = stages.find(({ rung }) => rung.level === (picked || suggested)) ?? stages[0];
  return html`<${Page} title=${t("lobby.voyage")}>
    <div class="voyage">
      <${SeaChart} ...${{ stages, shown }} onPick=${pick} />
      <${StageCard} key=${shown.rung.level} client=${client} stage=${shown} />
    </div>
  <//>`;
}

/** @param {{ client: Client, stage: Stage }} props */
function StageCard({ client, stage: { rung, character, aims, stars, board: strait } }) {
  const { level, won, lost } = rung;
  const [[board, setBoard], [rated, setRated]] = [useState(strait), useState(wantsRated(client))];
  const [busy, go] = useTableMaker((link) => link);
  const boards = client.state.server?.offers.find(({ name }) => name === "board")?.values ?? [];
  const name = translated("bot", character);
  const rate = () => (write("rated", rated ? "" : "on"), setRated(!rated));
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const onBoard = ({ currentTarget }) => setBoard(currentTarget.value);
  return html`<section class="card stage-card">
    <header>
      <${Face} character=${character} />
      <div aria-live="polite">
        <h2>${name} <small class="quiet">${translated("level", level)}</small></h2>
        <p>${t(`voyage.strait.${strait}`)}</p>
      </div>
    </header>
    <ul class="aims">
      ${aims.map(
        ({ kind, count = 1 }, index) =>
          html`<li>
            <${Star} met=${stars[index]} />${t(`voyage.aim.${kind}`, { count })}
            ${stars[index] && html`<span class="unseen">${t("voyage.met")}</span>`}
          </li>`,
      )}
    </ul>
    <button
      class="primary"
      disabled=${busy || !client.connected}
      onClick=${() => go(() => playBot(client, { level, board }))}
    >
      ${t("voyage.play", { name })}
    </button>
    <p class="quiet">
      ${t(`voyage.about.${level}`)} ${won + lost > 0 && t("voyage.record", { won, lost })}
    </p>
    <label class="field">
      ${t("voyage.board")}
      <select value=${board} onChange=${onBoard}>
        ${[...new Set([strait, ...boards])].map((title) => html`<option value=${title}>${translated("board.name", title)}</option>`)}
      </select>
    </label>
    <p class="quiet">${t("voyage.how")}</p>
    ${client.identity.me && html`<label class="tick"><input type="checkbox" checked=${rated} onChange=${rate} />${t("voyage.rated")}</label>`}
  </section>`;
}
