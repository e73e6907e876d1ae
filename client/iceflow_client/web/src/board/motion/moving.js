// Takes the pieces from one view to the next. They slide, and a director may stage the step too.
import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { centre, slidTo } from "../model/geometry.js";
import { laidOut, standingAt } from "./layout.js";

/** @import { Board, Game, PlayedStep } from "../../net/wire.js" */
/** @import { Layout } from "./layout.js" */

/** @typedef {{ board: Board, drawings: string[], latest: PlayedStep[], before: Layout, after: Layout }} Change */
/** @typedef {{ follow(change: Change): void, uncover(): void, leave(): void }} Directing */
/** @typedef {() => Promise<{ Director: new (picture: SVGElement) => Directing }>} Fetch */

const [SLIDE_MS, MS_PER_HEX] = [450, 170];
export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
/** How to fetch the director, which a board's first drawing does without. */
export const Staging = createContext(/** @type {Fetch | null} */ (null));

/**
 * @param {{ board: Board, game: Game, drawings: string[], latest: PlayedStep[], deciding: boolean, plain: boolean }} shown
 * @returns where the pieces are, and a ref for the picture that holds them
 */
export function useMotion({ board, game, drawings, latest, deciding, plain }) {
  const picture = useRef(/** @type {SVGElement | null} */ (null));
  const drawn = useRef(/** @type {{ board: Board, layout: Layout } | null} */ (null));
  const before = drawn.current?.board === board ? drawn.current.layout : null;
  const layout = useMemo(() => laidOut(board, game, before), [board, game]);
  const director = useDirector(picture, board, !plain && !stillness.matches);

  useLayoutEffect(() => {
    drawn.current = { board, layout };
    if (!before || !picture.current || stillness.matches) return;
    const change = { board, drawings, latest, before, after: layout };
    slide(picture.current, change);
    director.current?.follow(change);
  }, [layout]);
  useLayoutEffect(() => void (deciding && director.current?.uncover()), [deciding, layout]);
  return { picture, layout };
}

/**
 * @param {{ current: SVGElement | null }} picture
 * @param {Board} board
 * @param {boolean} wanted
 */
function useDirector(picture, board, wanted) {
  const [fetchIt, director] = [useContext(Staging), useRef(/** @type {Directing | null} */ (null))];
  useEffect(() => {
    if (!wanted || !fetchIt) return;
    let current = true;
    fetchIt().then(
      ({ Director }) => {
        if (current && picture.current) director.current = new Director(picture.current);
      },
      // The pieces still slide, which is no reason to trouble anybody.
      () => {},
    );
    return () => {
      current = false;
      director.current?.leave();
      director.current = null;
    };
  }, [board, wanted]);
  return director;
}

/** @type {(picture: SVGElement, change: Change) => void} */
function slide(picture, { board, latest, before, after }) {
  /** @type {(piece: string, transform: string[]) => void} */
  const through = (piece, transform) => {
    if (transform[0] === transform[transform.length - 1]) return;
    const duration = SLIDE_MS + (transform.length - 2) * MS_PER_HEX;
    for (const element of picture.querySelectorAll(`[data-piece="${piece}"]`))
      element.animate({ transform }, { duration, easing: "ease-in-out" });
  };
  const { path = [], at, to } = latest.find((played) => played.path) ?? {};
  for (const { piece, hex, spot } of after.everyone) {
    const was = before.everyone.find((each) => each.piece === piece);
    const way = was?.hex === at && hex === to ? path.slice(1, -1) : [];
    const stops = way.map((name) => ({ ...centre(board, name), size: 1 }));
    if (was) through(piece, [was.spot, ...stops, spot].map(standingAt));
  }
  const lay = new Map(Object.entries(before.game.floes).map(([hex, { id }]) => [id, hex]));
  for (const [hex, { id }] of Object.entries(after.game.floes)) {
    const ends = [lay.get(id) ?? hex, hex].map((name) => slidTo(centre(board, name)));
    through(`floe ${id}`, ends);
  }
}
