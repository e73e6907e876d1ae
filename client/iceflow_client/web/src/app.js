import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Art } from "./board/art.js";
import { History } from "./club/history.js";
import { Leaderboard } from "./club/leaderboard.js";
import { PlayerPage } from "./club/player.js";
import { SignIn } from "./club/sign-in.js";
import { EventList } from "./event/list.js";
import { EventPage } from "./event/page.js";
import { useCallToTable } from "./event/following.js";
import { HostPage } from "./host/page.js";
import { html } from "./html.js";
import { Rules } from "./learn/rules.js";
import { Tutorial } from "./learn/tutorial.js";
import { Door } from "./lobby/door.js";
import { Lobby } from "./lobby/lobby.js";
import { usePreferences } from "./preferences.js";
import { PuzzleList } from "./puzzles/list.js";
import { PuzzleScreen } from "./puzzles/puzzle.js";
import { eventIn, tableIn, useRoute } from "./route.js";
import { TableScreen } from "./table/screen.js";
import { refusalText, t } from "./text.js";
import { Television } from "./tv/television.js";

/** @import { Client, State } from "./net/client.js" */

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
    return html`<${Art} /><${Door} ...${{ client, state }} refused=${turnedAway} />`;
  }
  const trouble = turnedAway
    ? refusalText(turnedAway)
    : reconnecting && t(state.server ? "link.reconnecting" : "link.unreachable");
  return html`
    <${Art} />
    ${screenFor(route, { client, state })}
    ${client.identity.state.proof && html`<${SignIn} identity=${client.identity} />`}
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
  if (route.has("rules")) return html`<${Rules} ...${props} />`;
  if (route.has("tutorial"))
    return html`<${Tutorial} ...${props} lesson=${route.get("tutorial")} />`;
  if (!code) return html`<${Lobby} ...${props} />`;
  return html`<${TableScreen} key=${`${code} ${watching}`} ...${{ ...props, code, watching }} />`;
}
