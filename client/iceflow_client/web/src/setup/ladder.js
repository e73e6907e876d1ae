// Which bot to play: the level that one's results suggest, unless another is chosen.
import { useEffect, useState } from "preact/hooks";
import { html } from "../base/html.js";
import { t, translated } from "../base/text.js";
import { read, savedGames, write } from "../net/saved.js";
import { Dialog } from "../parts/dialog.js";
import { Glyph } from "../parts/glyph.js";

/** @import { Client } from "../net/client.js" */
/** @import { Ladder, Rung } from "../net/wire.js" */

/** @param {Client} client */
export function useLadder(client) {
  const [ladder, setLadder] = useState(/** @type {Ladder | null} */ (null));
  const [chosen, choose] = useState("");
  const [rated, setRated] = useState(Boolean(read("rated")));
  const { me } = client.identity;
  const { server } = client.state;
  useEffect(() => {
    let wanted = true;
    // On a shared device, nobody knows whose the games of its guest days were.
    const tables = client.identity.state.players.length > 1 ? [] : savedGames();
    client
      .query({ type: "show_ladder", token: me?.token, tables })
      .then((answer) => wanted && answer.type === "ladder" && setLadder(answer));
    return () => void (wanted = false);
  }, [me?.token, server]);
  useEffect(() => choose(""), [me?.token]);
  return {
    level: chosen || ladder?.suggested || server?.levels[0] || "easy",
    suggested: ladder?.suggested,
    rungs: ladder?.rungs ?? [],
    choose,
    rated: Boolean(me) && rated,
    /** Only a player has a rating. */
    setRated: me && ((/** @type {boolean} */ on) => (write("rated", on ? "on" : ""), setRated(on))),
  };
}

/** @param {{ ladder: ReturnType<typeof useLadder> }} props */
export function LevelChoice({ ladder: { level, suggested, rungs, choose, rated, setRated } }) {
  const [open, setOpen] = useState(false);
  const name = translated("level", level);

  /** @param {Rung} rung @param {number} index */
  const row = ({ level: each, won, lost }, index) => html`
    <li key=${each}>
      <button
        type="button"
        class=${won ? "beaten" : ""}
        aria-pressed=${each === level}
        onClick=${() => (choose(each), setOpen(false))}
      >
        <span class="rung" aria-hidden="true">${index + 1}</span>
        <span class="unseen">${translated("level", each)}</span>
        <span class="about">
          ${translated("ladder.about", each)}
          ${won + lost > 0 && html`<small>${t("ladder.record", { won, lost })}</small>`}
        </span>
        ${each === suggested && html`<em>${t("ladder.next")}</em>`}
        ${won > 0 && html`<${Glyph} name="done" /><span class="unseen">${t("ladder.beaten")}</span>`}
      </button>
    </li>
  `;
  return html`
    <button
      type="button"
      class="level-choice"
      aria-haspopup="dialog"
      aria-label=${t("ladder.choose", { level: name })}
      disabled=${rungs.length === 0}
      onClick=${() => setOpen(true)}
    >
      <span>${name}</span><${Glyph} name="next" turned=${90} />
    </button>
    ${
      open &&
      html`<${Dialog} title=${t("ladder.title")} onClose=${() => setOpen(false)}>
        <p class="quiet">${t("ladder.how")}</p>
        <ol class="ladder">
          ${rungs.map(row)}
        </ol>
        ${setRated && html`<label class="tick"><input type="checkbox" checked=${rated} onChange=${() => setRated(!rated)} />${t("ladder.rated")}</label>`}
      <//>`
    }
  `;
}
