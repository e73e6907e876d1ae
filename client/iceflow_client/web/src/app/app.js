import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { html } from "../base/html.js";
import { onDemand, withStyle } from "../base/on-demand.js";
import { usePreferences } from "../base/preferences.js";
import { eventIn, tableIn, useRoute } from "../base/route.js";
import { refusalText, t } from "../base/text.js";
import { Art } from "../parts/art.js";
import { IdentityPrompts } from "../players/identity-prompts.js";
import { useCallToTable } from "../screens/event/following.js";
import { TableScreen } from "../screens/game/screen.js";
import { Lobby } from "../screens/lobby/lobby.js";
import { PasswordScreen } from "../screens/lobby/password.js";

/** @import { Client, State } from "../net/client.js" */

const club = () => import("./sections/club.js");
const History = onDemand(club, "History");
const Leaderboard = onDemand(club, "Leaderboard");
const PlayerPage = onDemand(club, "PlayerPage");
const HostPage = onDemand(club, "HostPage");
const EventList = onDemand(club, "EventList");
const EventPage = onDemand(club, "EventPage");
const learn = () => import("./sections/learn.js");
const Rules = onDemand(learn, "Rules");
const Tutorial = onDemand(learn, "Tutorial");
const PuzzleList = onDemand(learn, "PuzzleList");
const PuzzleScreen = onDemand(learn, "PuzzleScreen");
const editor = () => withStyle("editor", import("./sections/editor.js"));
const Editor = onDemand(editor, "Editor");
const Voyage = onDemand(editor, "Voyage");
const tv = () => withStyle("tv", import("./sections/tv.js"));
const Television = onDemand(tv, "Television");

const NOTICE_MS = 6000;
const ABOUT_THE_PASSWORD = ["password_needed", "wrong_password", "too_many_guesses"];

/** @param {{ client: Client }} props */
export function App({ client }) {
  const [state, setState] = useState(client.state);
  useLayoutEffect(() => client.subscribe(setState), [client]);
  usePreferences();
  const route = useRoute();
  useCallToTable(client, route);

  useEffect(() => {
    if (!state.notice) return;
    const timer = setTimeout(() => client.dismissNotice(), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [state.notice]);

  const { turnedAway, reconnecting, notice } = state;
  if (turnedAway && ABOUT_THE_PASSWORD.includes(turnedAway.code)) {
    return html`<${Art} /><${PasswordScreen} ...${{ client, state }} refused=${turnedAway} />`;
  }
  const trouble = turnedAway
    ? refusalText(turnedAway)
    : reconnecting && t(state.server ? "link.reconnecting" : "link.unreachable");
  return html`
    <${Art} />
    ${screenFor(route, { client, state })}
    <${IdentityPrompts} ...${{ client, state }} watching=${route.has("watch") || route.has("tv")} />
    <div class="notices" role="alert">
      ${trouble && html`<p class="notice trouble">${trouble}</p>`}
      ${notice && html`<p class="notice">${typeof notice === "string" ? t(notice) : refusalText(notice)}</p>`}
    </div>
  `;
}

/**
 * @param {URLSearchParams} route
 * @param {{ client: Client, state: State }} props
 */
function screenFor(route, props) {
  const [code, event, watching] = [tableIn(route), eventIn(route), route.has("watch")];
  if (route.has("tv")) return html`<${Television} ...${props} pinned=${code} event=${event} />`;
  if (event && !code) return html`<${EventPage} key=${event} ...${props} code=${event} />`;
  if (route.has("events")) return html`<${EventList} ...${props} />`;
  if (route.has("host")) return html`<${HostPage} ...${props} />`;
  if (route.has("history")) return html`<${History} ...${props} route=${route} />`;
  if (route.has("ratings")) return html`<${Leaderboard} ...${props} />`;
  const number = Number(route.get("player"));
  if (Number.isSafeInteger(number) && number > 0)
    return html`<${PlayerPage} key=${number} ...${{ ...props, number }} />`;
  if (route.has("puzzles")) return html`<${PuzzleList} ...${props} />`;
  const puzzle = route.get("puzzle");
  if (puzzle !== null) return html`<${PuzzleScreen} key=${puzzle} ...${{ ...props, puzzle }} />`;
  if (route.has("voyage")) return html`<${Voyage} ...${props} />`;
  if (route.has("editor")) return html`<${Editor} ...${props} />`;
  if (route.has("rules")) return html`<${Rules} ...${props} />`;
  if (route.has("tutorial"))
    return html`<${Tutorial} ...${props} lesson=${route.get("tutorial")} />`;
  if (!code) return html`<${Lobby} ...${props} />`;
  return html`<${TableScreen} key=${`${code} ${watching}`} ...${{ ...props, code, watching }} />`;
}
