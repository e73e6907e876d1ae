export { Television } from "../../screens/tv/television.js";
