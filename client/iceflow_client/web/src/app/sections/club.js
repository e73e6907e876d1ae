import hostEn from "../../../locales/en/host.json";
import hostZhHant from "../../../locales/zh-Hant/host.json";
import { addTexts } from "../../base/text.js";
import "../../screens/event/texts.js";

addTexts({ en: hostEn, "zh-Hant": hostZhHant });

export { History } from "../../screens/club/history.js";
export { Leaderboard } from "../../screens/club/leaderboard.js";
export { PlayerPage } from "../../screens/club/player.js";
export { HostPage } from "../../screens/host/page.js";
export { EventList } from "../../screens/event/list.js";
export { EventPage } from "../../screens/event/page.js";
