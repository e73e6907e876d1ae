// The guide on the screen: a card for each offer, the shown one on the board, and its buttons.
import { useLayoutEffect } from "preact/hooks";
import { classes, html } from "../../base/html.js";
import { keyOf } from "../../base/keyboard.js";
import { t } from "../../base/text.js";
import { Floe } from "../../board/drawing/floe.js";
import { Cargo } from "../../board/drawing/pieces.js";
import { On, Veil } from "../../board/marks/hints.js";
import { Plan } from "../../board/marks/plan.js";
import { Glyph } from "../../parts/glyph.js";
import { explorerOf } from "../../parts/outfits.js";
import { IdeaPicture } from "./picture.js";
import { storyOf, titleOf, titlesOf } from "./words.js";

/** @import { Replica } from "../../net/replica.js" */
/** @import { Game, Suggestion } from "../../net/wire.js" */
/** @import { Guide } from "./hooks.js" */
/** @typedef {{ table: Replica, game: Game, guide: Guide }} Props */

const WALKS = ["move", "flee", "station", "airlift"];

/**
 * @param {Props} props
 * @param {boolean} newcomer whether the deciding seat has yet to have a turn
 * @returns what a `Match` is given, over its usual properties, for a seat with a guide
 */
export function guiding(props, newcomer) {
  const { table, guide } = props;
  const { active, shown, suggestions, playing } = guide;
  if (!table.role.seats.some((seat) => table.view.seats[seat].guide)) return {};
  const cards = active && html`<${Cards} ...${props} />`;
  if (!shown) {
    const heard = suggestions && t("guide.offered", { ideas: titlesOf(table.view, suggestions) });
    const pick = t(newcomer && !props.game.setup ? "guide.pick.first" : "guide.pick");
    const invitation = heard && html`${pick} <span class="unseen">${heard}</span>`;
    return { guide: { cards, invitation } };
  }
  // While an offer is shown it is the only thing on the board, and the only thing to do.
  return {
    guide: { cards },
    choices: [],
    newcomer: undefined,
    words: [t("guide.shown", { idea: titleOf(table.view, shown) }), storyOf(table.view, shown)],
    marks: () => !playing && html`<${Shown} ...${props} suggestion=${shown} />`,
    row: html`
      <button class="primary" disabled=${playing} onClick=${guide.play}>
        <span class="face"><${Glyph} name="play" /> ${t("guide.play")}</span>
      </button>
      <button class="plain" disabled=${playing} onClick=${() => guide.pick()}>
        ${t("guide.by_hand")}
      </button>
    `,
  };
}

/** @param {Props} props */
function Cards({ table: { view }, game, guide }) {
  const { suggestions, shown, playing } = guide;
  useOtherWays(guide);

  /** @type {(suggestion: Suggestion, index: number) => unknown} */
  function card(suggestion, index) {
    const [title, ready] = [titleOf(view, suggestion), suggestion === shown];
    // Since its label changes, the second half of a double tap does not play what was never seen.
    return html`
      <button
        key=${index}
        class=${classes({ idea: true, shown: ready })}
        data-idea=${suggestion.idea.kind}
        aria-label=${ready ? t("guide.play.named", { idea: title }) : title}
        aria-keyshortcuts=${index + 1}
        disabled=${playing}
        onClick=${() => guide.press(suggestion)}
      >
        <${IdeaPicture} ...${{ view, suggestion }} seat=${game.decision?.seat ?? game.turn} />
        <span class="idea-title">${title}</span>
        ${ready && !playing && html`<span class="idea-play"><${Glyph} name="play" /></span>`}
      </button>
    `;
  }
  const otherwise = guide.failed
    ? html`<button onClick=${guide.ask}>${t("guide.failed")}</button>`
    : html`<p>${t("guide.thinking")}</p>`;
  return html`
    <div class="ideas" role="group" aria-label=${t("guide.label")}>
      ${suggestions?.map(card) ?? otherwise}
    </div>
  `;
}

/**
 * A number presses a card. Escape puts the shown one away, and so does a hand on the board.
 * @param {Guide} guide
 */
function useOtherWays({ suggestions, shown, pick, press }) {
  useLayoutEffect(() => {
    /** @param {Event} event */
    const within = ({ target }, selector = ".hex") =>
      target instanceof Element && target.closest(selector);
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const held = event.repeat || event.ctrlKey || event.metaKey || event.altKey;
      if (held || within(event, "input") || document.querySelector("dialog")) return;
      const key = keyOf(event);
      const numbered = suggestions?.[Number(key) - 1];
      if (numbered) press(numbered);
      else if (shown && (key === "Escape" || (key.startsWith("Arrow") && within(event)))) pick();
    }
    /** @param {Event} event */
    const onPointer = (event) => shown && within(event) && pick();
    addEventListener("keydown", onKey, true);
    addEventListener("pointerdown", onPointer, true);
    return () => {
      removeEventListener("keydown", onKey, true);
      removeEventListener("pointerdown", onPointer, true);
    };
  });
}

/**
 * The plan, with the floe that it places and ghosts of the explorer and the bear where they end up.
 * @param {Props & { suggestion: Suggestion }} props
 */
function Shown({ table: { board, view }, game, suggestion: { choices, deeds } }) {
  const { drawn, seat = 0 } = game.decision ?? {};
  const placing = choices.find(({ kind }) => kind === "place");
  const legs = choices.filter(
    ({ kind }, n) => WALKS.includes(kind) || deeds[n].kind.startsWith("ride"),
  );
  const stops = legs.filter(({ to }, n) => !legs.slice(n + 1).some(({ at }) => at === to));
  const chase = choices.filter(({ kind }) => kind === "divert").pop();
  // The words tell what it costs, and a price would hide the explorer.
  const unpriced = choices.map((choice) => ({ ...choice, cost: undefined }));
  const lit = choices.flatMap(({ at, to, path = [] }) => [at, to, ...path]).filter(Boolean);
  return html`
    ${lit.length > 0 && !game.decision?.at && html`<${Veil} ...${{ board, lit }} />`}
    ${
      drawn &&
      html`<${On} board=${board} hex=${placing?.to}>
        <${Floe} board=${board} id=${drawn.id} degrees=${(placing?.turned ?? 0) * 60} />
        <${Cargo} items=${drawn.items} />
      <//>`
    }
    ${stops.map(({ to }) => html`<${On} board=${board} hex=${to}><use class="arriving" href="#${explorerOf(view, seat)}" /><//>`)}
    <${On} board=${board} hex=${chase?.to}><use class="arriving" href="#bear" y="10" /><//>
    <${Plan} ...${{ board, game }} line=${unpriced} />
  `;
}
