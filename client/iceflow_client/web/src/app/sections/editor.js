import en from "../../../locales/en/editor.json";
import zhHant from "../../../locales/zh-Hant/editor.json";
import { addTexts } from "../../base/text.js";

addTexts({ en, "zh-Hant": zhHant });

export { Editor } from "../../screens/editor/editor.js";
