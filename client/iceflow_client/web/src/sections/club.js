export { History } from "../club/history.js";
export { Leaderboard } from "../club/leaderboard.js";
export { PlayerPage } from "../club/player.js";
export { HostPage } from "../host/page.js";
export { EventList } from "../event/list.js";
export { EventPage } from "../event/page.js";
