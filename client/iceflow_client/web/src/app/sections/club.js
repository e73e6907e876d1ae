export { History } from "../../screens/club/history.js";
export { Leaderboard } from "../../screens/club/leaderboard.js";
export { PlayerPage } from "../../screens/club/player.js";
export { HostPage } from "../../screens/host/page.js";
export { EventList } from "../../screens/event/list.js";
export { EventPage } from "../../screens/event/page.js";
