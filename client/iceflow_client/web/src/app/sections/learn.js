export { Rules } from "../../screens/learn/rules.js";
export { Tutorial } from "../../screens/learn/tutorial.js";
export { PuzzleList } from "../../screens/puzzles/list.js";
export { PuzzleScreen } from "../../screens/puzzles/puzzle.js";
