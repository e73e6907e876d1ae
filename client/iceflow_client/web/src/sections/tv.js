export { Television } from "../tv/television.js";
