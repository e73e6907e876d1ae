// The texts of events, which come with each section that shows one.
import en from "../../../locales/en/events.json";
import zhHant from "../../../locales/zh-Hant/events.json";
import { addTexts } from "../../base/text.js";

addTexts({ en, "zh-Hant": zhHant });
