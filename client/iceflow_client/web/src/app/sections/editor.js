import en from "../../../locales/en/editor.json";
import voyageEn from "../../../locales/en/voyage.json";
import zhHant from "../../../locales/zh-Hant/editor.json";
import voyageZhHant from "../../../locales/zh-Hant/voyage.json";
import { addTexts } from "../../base/text.js";

addTexts({ en, "zh-Hant": zhHant });
addTexts({ en: voyageEn, "zh-Hant": voyageZhHant });

export { Editor } from "../../screens/editor/editor.js";
export { Voyage } from "../../screens/voyage/voyage.js";
