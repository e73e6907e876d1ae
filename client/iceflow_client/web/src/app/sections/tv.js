import "../../screens/event/texts.js";

export { Television } from "../../screens/tv/television.js";
