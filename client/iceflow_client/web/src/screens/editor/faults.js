// The faults that the server found: in words, and as numbers at the places where they lie.
import { html } from "../../base/html.js";
import { t, translated } from "../../base/text.js";

/** @import { BoardFault } from "../../net/wire.js" */
/** @typedef {BoardFault & { number: number, path: string[] }} Fault */
/** @typedef {"map" | "floes" | "cards"} Tab */

/** @type {Record<string, Tab | undefined>} */
const TABS = { floes: "floes", setup_floes: "floes", cards: "cards", stock: "cards" };

/** @type {(faults: BoardFault[]) => Fault[]} */
export const numbered = (faults) =>
  faults.map((fault, index) => ({ path: [], ...fault, number: index + 1 }));

/** @type {(fault: Fault) => Tab | undefined} nothing, for one of the name or of the whole file */
export const tabOf = ({ path: [key] }) =>
  key && key !== "name" ? (TABS[key] ?? "map") : undefined;

/** @type {(faults: Fault[], ...path: string[]) => Fault[]} those at a path or below it */
export const within = (faults, ...path) =>
  faults.filter((fault) => path.every((key, depth) => fault.path[depth] === key));

/** @param {Fault} fault */
export function faultText({ code, args, path, message }) {
  const [key, entry] = path;
  // A hex or a word reads better bare. Around a number, the quotes may be the very fault.
  const bare = (args.value ?? "").replace(/^"([a-z]\w*)"$/i, "$1");
  const special = { name: code === "be_text", floes: !entry, cards: !entry }[key] ? `.${key}` : "";
  const known = [`${code}${special}`, code].find((each) => translated("fault", each) !== each);
  if (!known) return message;
  const absent = key && key !== "name" && !("value" in args) && code !== "have_lane";
  const problem = absent ? t("fault.missing") : t(`fault.${known}`, { ...args, value: bare });
  if (!key) return problem;
  const last = path[path.length - 1];
  const item = translated("editor.item", last);
  const subject = entry
    ? t(`fault.in.${key}`, { entry: key === "stock" ? item : entry })
    : t(`fault.of.${key}`);
  const detail = key === "cards" && item !== last ? t("fault.detail", { subject, item }) : subject;
  return t("fault.line", { subject: detail, problem });
}

/** @param {{ faults: Fault[] }} props */
export const Badges = ({ faults }) =>
  faults.map(
    (fault) =>
      html`<span class="fault-number" role="img" aria-label=${faultText(fault)}
        >${fault.number}</span
      >`,
  );

/** @param {{ faults: Fault[], onPick?: (fault: Fault) => void }} props */
export function FaultList({ faults, onPick }) {
  /** @param {Fault} fault */
  const line = (fault) =>
    html`<span class="fault-number">${fault.number}</span><bdi>${faultText(fault)}</bdi>`;
  return html`<ol class="fault-list">
    ${faults.map((fault) => html`<li>${onPick ? html`<button class="plain" onClick=${() => onPick(fault)}>${line(fault)}</button>` : line(fault)}</li>`)}
  </ol>`;
}
