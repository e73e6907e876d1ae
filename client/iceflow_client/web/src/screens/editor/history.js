// The draft, with what can be undone and redone. The browser keeps all of it, for every tab.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { read, write } from "../../net/saved.js";

/** @import { Draft } from "./draft.js" */
/** @typedef {{ past: string[], text: string, future: string[] }} History drafts as JSON, the nearest first */
/** @typedef {(changed: (draft: Draft) => Draft, typing?: string) => void} Edit all that is typed into one field is undone together */

const KEY = "draft";
const MOST_STEPS = 200;
/** A fifth of what a browser lets a page store, so that seats and names always have room. */
const MOST_CHARACTERS = 500_000;

/** @returns {History} */
const saved = () => JSON.parse(read(KEY) ?? "null") ?? { past: [], text: "", future: [] };

export function useHistory() {
  const [{ past, text, future }, setHistory] = useState(saved);
  const field = useRef(/** @type {string | undefined} */ (undefined));
  useEffect(() => {
    const follow = () => setHistory(saved());
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);

  /** @type {(history: History, typing?: string) => void} */
  function keep(history, typing) {
    field.current = typing;
    write(KEY, JSON.stringify(history));
    setHistory(history);
  }

  /** @type {(draft: Draft, typing?: string) => void} */
  function replace(draft, typing) {
    const [was, text] = [saved(), JSON.stringify(draft)];
    if (text === was.text) return;
    const goesOn = !was.text || (typing && typing === field.current);
    keep({ past: goesOn ? was.past : latest([was.text, ...was.past]), text, future: [] }, typing);
  }

  /** @type {(from: "past" | "future", to: "past" | "future") => void} */
  function step(from, to) {
    const was = saved();
    const [text, ...rest] = was[from];
    if (text) keep({ ...was, text, [from]: rest, [to]: [was.text, ...was[to]] });
  }

  return {
    text,
    draft: useMemo(() => /** @type {Draft | null} */ (text ? JSON.parse(text) : null), [text]),
    replace,
    /** @type {Edit} */
    edit: (changed, typing) => replace(changed(JSON.parse(saved().text || text)), typing),
    undo: past.length > 0 ? () => step("past", "future") : undefined,
    redo: future.length > 0 ? () => step("future", "past") : undefined,
  };
}

/** @param {string[]} texts */
function latest(texts) {
  let room = MOST_CHARACTERS;
  return texts.slice(0, MOST_STEPS).filter((text) => (room -= text.length) >= 0);
}
