export { Awards } from "../../../show/ending/awards.js";
export { SavePicture } from "../../../show/ending/save-picture.js";
