export { Rules } from "../learn/rules.js";
export { Tutorial } from "../learn/tutorial.js";
export { PuzzleList } from "../puzzles/list.js";
export { PuzzleScreen } from "../puzzles/puzzle.js";
