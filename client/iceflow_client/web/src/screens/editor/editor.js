// The board editor: a draft in three tabs, beside what the server says of it.
import { useEffect, useState } from "preact/hooks";
import { classes, html } from "../../base/html.js";
import { useTitle } from "../../base/route.js";
import { t } from "../../base/text.js";
import { read, write } from "../../net/saved.js";
import { Dialog } from "../../parts/dialog.js";
import { Pick, typed } from "../../parts/form.js";
import { GlyphButton } from "../../parts/glyph.js";
import { TopBar } from "../../parts/top-bar.js";
import { CardsTab } from "./cards-tab.js";
import { useCheck } from "./checking.js";
import { Badges, FaultList, numbered, tabOf, within } from "./faults.js";
import { FloesTab } from "./floes-tab.js";
import { useHistory } from "./history.js";
import { MapTab } from "./map-tab.js";
import { Start, surprise } from "./start.js";
import { Keeping, Using } from "./using.js";

/** @import { Client, State } from "../../net/client.js" */
/** @import { CheckedBoard } from "../../net/wire.js" */
/** @import { Brush, Draft } from "./draft.js" */
/** @import { Fault, Tab } from "./faults.js" */
/** @import { Edit } from "./history.js" */
/** @import { Beginning } from "./start.js" */
/** @typedef {{ draft: Draft, edit: Edit, faults: Fault[], checked: CheckedBoard | null }} TabProps */

const TABS = { map: MapTab, floes: FloesTab, cards: CardsTab };

/** @param {{ client: Client, state: State }} props */
export function Editor({ client, state: { server } }) {
  useTitle(t("editor.title"));
  const { text, draft, replace, edit, undo, redo } = useHistory();
  const checked = useCheck(client, text);
  const [starting, setStarting] = useState(false);
  const [began, setBegan] = useState(/** @type {Beginning | null} */ (null));
  const [tab, setTab] = useState(/** @type {Tab} */ (read("editing", "sessionStorage") ?? "map"));
  const [brush, setBrush] = useState(
    /** @type {Brush} */ ({ tool: "current", side: "S", count: 2 }),
  );
  useEffect(() => write("editing", tab, "sessionStorage"), [tab]);
  useUndoKeys(undo, redo);

  /** @param {Beginning} [beginning] */
  function onBegin(beginning) {
    if (!beginning) return;
    replace(beginning.draft);
    setBegan(beginning);
    setStarting(false);
  }

  const start = server && html`<${Start} ...${{ client, server, onBegin }} />`;
  const heading = html`<h1>${t("editor.title")}</h1>`;
  if (!draft) {
    return html`<main class="club">
      <${TopBar}>${heading}<//>
      <section class="card">
        <p>${t("editor.welcome")}</p>
        ${start}
      </section>
    </main>`;
  }

  // A file's own faults are shown until the first edit, since the draft has left some of them out.
  const untouched = began && JSON.stringify(began.draft) === text ? began : null;
  const faults = numbered(untouched?.faults?.length ? untouched.faults : (checked?.faults ?? []));
  const ofName = within(faults, "name");
  const tabs = Object.keys(TABS).map((each) => [
    each,
    html`<span
      >${t(`editor.tab.${each}`)}${faults.some((fault) => tabOf(fault) === each) && html`<span class="fault-number" role="img" aria-label=${t("editor.tab.faulty")}>!</span>`}</span
    >`,
  ]);
  const tools = html`
    <button onClick=${() => setStarting(true)}>${t("editor.new")}</button>
    <${GlyphButton} glyph="undo" label=${t("editor.undo")} disabled=${!undo} onClick=${undo} />
    <span class="mirrored"
      ><${GlyphButton} glyph="undo" label=${t("editor.redo")} disabled=${!redo} onClick=${redo}
    /></span>
  `;
  const using = { client, text, name: draft.name, checked };

  /** @param {Fault} fault */
  function showFault(fault) {
    setTab(tabOf(fault) ?? tab);
    const where = tabOf(fault) ? ".editor-tab .faulty" : ".editor-head input";
    setTimeout(() => document.querySelector(where)?.scrollIntoView({ block: "center" }));
  }

  return html`
    <main class="editor">
      <${TopBar} tools=${tools}>${heading}<//>
      <div class="editor-head">
        <label class=${classes({ "named-field": true, faulty: ofName.length })}>
          <span>${t("editor.name")}<${Badges} faults=${ofName} /></span>
          <input
            value=${draft.name}
            maxlength="24"
            aria-invalid=${ofName.length > 0}
            onInput=${typed((name) => edit((now) => ({ ...now, name }), "name"))}
          />
        </label>
        <${Pick} legend=${t("editor.tab")} options=${tabs} value=${tab} onPick=${setTab} />
      </div>
      <section class="editor-tab" aria-label=${t(`editor.tab.${tab}`)}>
        <${TABS[tab]} ...${{ draft, edit, faults, checked, brush, setBrush }} />
      </section>
      <div class="editor-side stack">
        <section class="card" aria-label=${t("editor.state")}>
          <p
            class=${classes({ soundness: true, sound: checked && !faults.length })}
            role="status"
            aria-busy=${checked?.text !== text}
          >
            ${verdict(checked, faults, untouched?.file)}
          </p>
          <${Using} ...${using} />
          ${faults.length > 0 && html`<${FaultList} faults=${faults} onPick=${showFault} />`}
          ${
            untouched?.seed !== undefined &&
            html`<div class="surprised">
              <p class="quiet">${t("editor.surprised", { seed: untouched.seed })}</p>
              <button onClick=${() => surprise(client).then(onBegin)}>
                ${t("editor.another")}
              </button>
            </div>`
          }
        </section>
        ${read("host") && html`<${Keeping} ...${using} />`}
      </div>
      ${
        starting &&
        html`<${Dialog} title=${t("editor.new.title")} onClose=${() => setStarting(false)}
          ><p class="quiet">${t("editor.new.safe")}</p>
          ${start}<//
        >`
      }
    </main>
  `;
}

/** @type {(checked: CheckedBoard | null, faults: Fault[], file?: string) => string} */
function verdict(checked, { length: count }, file) {
  if (count > 0) return t(file ? "editor.opened" : "editor.faults", { count, file });
  if (!checked?.most_players) return t("editor.checking");
  const most = checked.most_players;
  return t(`editor.sound.${most}`);
}

/** @type {(undo?: () => void, redo?: () => void) => void} */
function useUndoKeys(undo, redo) {
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKeyDown(event) {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      if ((key !== "z" && key !== "y") || document.querySelector("dialog")) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)?.();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [undo, redo]);
}
