// Several people at one screen: whose turn it is, which language they read, and where they sit.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { classes, html } from "../../base/html.js";
import {
  borrowLanguage,
  onLanguageChosen,
  ownLanguage,
  prefer,
  preferences,
} from "../../base/preferences.js";
import { nameOf, t } from "../../base/text.js";
import { SeatIcon } from "../../parts/art.js";
import { FittedName } from "../../parts/fitted-name.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */

const CALLED_MS = 2500;

/** @param {Replica} table */
export const isShared = ({ role }) => role.seats.length > 1;

/**
 * Those who are all round one screen have nobody to write to.
 * @param {Replica} table
 */
export const hasChat = (table) =>
  !isShared(table) ||
  table.view.seats.some(({ kind }, seat) => kind === "person" && !table.role.seats.includes(seat));

/** Where people sit is this device's own affair. Seats turn, so it knows them by name. */
const across = () => preferences.across.split("\n").filter(Boolean);

export const sitsAcross = (name = "") => across().includes(name);

/** @type {(name: string, far: boolean) => void} */
export function seatAcross(name, far) {
  const others = across().filter((each) => each !== name);
  prefer("across", (far ? [name, ...others] : others).slice(0, 4).join("\n"));
}

/**
 * @param {Replica} table
 * @returns {number | undefined} which of several people the screen is for: whoever decides, or,
 *   while the table waits for somebody else, whoever's turn is next
 */
function inFront(table) {
  const { view, role } = table;
  const ours = role.seats.filter((seat) => !view.seats[seat].out);
  if (!isShared(table) || !view.game || view.result) return undefined;
  const { decision, turn } = view.game;
  const next = ours.find((seat) => seat >= turn) ?? ours[0];
  return ours.find((seat) => seat === decision?.seat) ?? next;
}

/**
 * Tell the table which language each of this screen's seats reads, and speak that of whoever is in front.
 * @param {Client} client
 * @param {Replica | null} table
 */
export function useSeatLanguages(client, table) {
  /** @type {(seat: number, language: string) => void} nobody asked for it, so no refusal is shown */
  function tell(seat, language) {
    const view = client.state.table?.view;
    if (!view || view.result || view.seats[seat].language === language) return;
    client.query({ type: "set_seat", table: view.code, token: client.token, seat, language });
  }
  useEffect(() => {
    for (const seat of table?.role.seats ?? []) {
      const known = table && isShared(table) && table.view.seats[seat].language;
      if (!known) tell(seat, ownLanguage());
    }
  }, [table?.role.seats.join()]);

  const front = table ? inFront(table) : undefined;
  const chooser = front ?? table?.role.seats[0];
  useEffect(
    () => onLanguageChosen(() => chooser !== undefined && tell(chooser, ownLanguage())),
    [chooser],
  );

  const language = front === undefined ? undefined : table?.view.seats[front].language;
  useEffect(() => borrowLanguage(language), [language]);
  useEffect(() => borrowLanguage, []);
}

/**
 * A frame in the colour of whoever must decide, and their name in large letters as it passes to
 * them. Neither takes a tap, nor covers the board.
 * @param {{ table: Replica }} props
 */
export function WhoseScreen({ table }) {
  const { view } = table;
  const seat = inFront(table);
  const far = seat !== undefined && sitsAcross(view.seats[seat].name);
  useLayoutEffect(() => {
    document.body.classList.toggle("facing-across", far);
    return () => document.body.classList.remove("facing-across");
  }, [far]);
  if (seat === undefined || seat !== view.game?.decision?.seat) return null;
  const look = classes({ "whose-screen": true, [`colour-${view.colours[seat]}`]: true });
  return html`<div key=${seat} class=${look} aria-hidden="true">
    <${OverTo} ...${{ view, seat }} />
  </div>`;
}

/** @param {{ view: Replica["view"], seat: number }} props */
function OverTo({ view, seat }) {
  const [shown, setShown] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), CALLED_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    shown &&
    html`<p>
      <${SeatIcon} of=${view} seat=${seat} />
      <${FittedName} name=${t("seat.over_to", { name: nameOf(view.seats[seat]) })} />
    </p>`
  );
}
