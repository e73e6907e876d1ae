export { Director } from "../../board/staging/director.js";
