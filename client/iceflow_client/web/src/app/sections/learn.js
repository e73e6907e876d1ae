import learnEn from "../../../locales/en/learn.json";
import puzzlesEn from "../../../locales/en/puzzles.json";
import learnZhHant from "../../../locales/zh-Hant/learn.json";
import puzzlesZhHant from "../../../locales/zh-Hant/puzzles.json";
import { addTexts } from "../../base/text.js";

addTexts({ en: learnEn, "zh-Hant": learnZhHant });
addTexts({ en: puzzlesEn, "zh-Hant": puzzlesZhHant });

export { Rules } from "../../screens/learn/rules.js";
export { Tutorial } from "../../screens/learn/tutorial.js";
export { PuzzleList } from "../../screens/puzzles/list.js";
export { PuzzleScreen } from "../../screens/puzzles/puzzle.js";
