// What only an event's organiser, or the server's host, is offered.
import { useRef, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { eventLink, shareable } from "../../base/route.js";
import { nameOf, t, translated } from "../../base/text.js";
import { randomText } from "../../net/saved.js";
import { Deliberate } from "../../parts/deliberate.js";
import { Dialog } from "../../parts/dialog.js";
import { Form, typed } from "../../parts/form.js";
import { GlyphButton } from "../../parts/glyph.js";
import { LinkField } from "../../parts/invitation.js";

/** @import { Fields, Request } from "../../net/wire.js" */
/** @import { Props } from "./page.js" */

/** A change of plan moves the buttons, so the second tap of a double one must not count. */
const DOUBLE_TAP_MS = 600;
const STAYING = /** @type {const} */ (["in", "resting"]);

/** @param {Props} props */
export function Organiser({ server, view, may, act }) {
  const { code, rounds, final, played, status, draft } = view;
  const round = played.length + 1;
  const between = status !== "finished" && !may("end_table");
  /** @type {(label: string, type: Request["type"], fields: object) => unknown} */
  const button = (label, type, fields) =>
    html`<button onClick=${() => act(type, fields)}>${label}</button>`;
  /** @type {(key: string, type: Request["type"]) => unknown} */
  const deliberate = (key, type) =>
    may(type) &&
    html`<${Deliberate}
      label=${t(key)}
      question=${t(`${key}.sure`)}
      onConfirm=${() => act(type)}
    />`;
  const replannedAt = useRef(-Infinity);
  /** @type {(key: string, plan: object) => unknown} */
  const replan = (key, plan) => {
    /** @param {MouseEvent} tap */
    const send = ({ timeStamp, detail }) => {
      if (detail > 0) replannedAt.current = timeStamp;
      act("replan", { rounds, final, ...plan });
    };
    return html`<button onClick=${send}>${t(key)}</button>`;
  };
  /** @param {MouseEvent} tap */
  const ignoreSecond = (tap) => {
    if (tap.detail && tap.timeStamp - replannedAt.current < DOUBLE_TAP_MS) tap.stopPropagation();
  };
  const [name, setName] = useState(view.name);
  const [link, setLink] = useState("");
  async function share() {
    const token = randomText();
    if ((await act("share_event", { link: token })).type === "accepted") setLink(token);
  }
  const plan =
    may("replan") &&
    html`<div class="actions">
      ${replan("event.add_round", { rounds: rounds + 1 })}
      ${rounds > Math.max(played.length, 1) && replan("event.drop_round", { rounds: rounds - 1 })}
      ${replan(final ? "event.drop_final" : "event.add_final", { final: !final })}
    </div>`;
  return html`
    <section class="card" onClickCapture=${ignoreSecond}>
      <h2>${t("event.organiser")}</h2>
      ${
        between &&
        html`<button
          class="primary"
          disabled=${!may("start_round")}
          onClick=${() => act("start_round", { round })}
        >
          ${round > rounds ? t("event.start.final") : t("event.start", { round })}
        </button>`
      }
      ${between && draft.length === 0 && html`<p class="quiet">${t("event.start.waiting")}</p>`}
      ${played.length > 0 && plan}
      <details>
        <summary>${t("event.more")}</summary>
        <div class="stack">
          ${played.length === 0 && plan}
          ${
            may("enter_bot") &&
            html`<div class="actions" role="group" aria-label=${t("event.add_bot")}>
              <span>${t("event.add_bot")}</span>
              ${server.levels.map((level) => button(translated("level", level), "enter_bot", { level }))}
            </div>`
          }
          <${Form} class="with-button" onSend=${() => act("rename_event", { name })}>
            <label class="field"
              >${t("event.new.name")}<input value=${name} onInput=${typed(setName)} maxlength="60"
            /></label>
            <button disabled=${!name.trim()}>${t("menu.rename")}</button>
          <//>
          <div class="actions">
            ${played.length > 0 && deliberate("event.finish", "finish_event")}${deliberate("event.delete", "delete_event")}
          </div>
          ${
            link
              ? html`<${LinkField}
                    label=${t("event.private_link")}
                    link=${shareable(server, `${eventLink(code)}#organiser=${link}`)}
                  />
                  <p class="quiet">${t("event.share.about")}</p>`
              : html`<button onClick=${share}>${t("event.share")}</button>`
          }
        </div>
      </details>
    </section>
  `;
}

/**
 * For one who is late, has gone home, or has a dead phone.
 * @param {Props & { entrant: number }} props
 */
export function Arrange({ view, act, entrant }) {
  const [open, setOpen] = useState(false);
  const { presence: now = "in" } = view.entrants[entrant];
  const name = nameOf(view.entrants[entrant]);
  /** @param {Fields<"set_presence">["presence"]} presence */
  const set = (presence) => () => (setOpen(false), act("set_presence", { entrant, presence }));
  return html`
    <${GlyphButton} glyph="menu" label=${t("event.set", { name })} onClick=${() => setOpen(true)} />
    ${
      open &&
      html`<${Dialog} title=${name} onClose=${() => setOpen(false)}>
        <div class="actions">
          ${STAYING.map((each) => each !== now && html`<button onClick=${set(each)}>${t(`event.set.${each}`)}</button>`)}
          ${now !== "left" && html`<${Deliberate} label=${t("event.set.left")} question=${t("event.be.left.sure")} onConfirm=${set("left")} />`}
        </div>
        <p class="quiet">${t("event.set.about")}</p>
      <//>`
    }
  `;
}
