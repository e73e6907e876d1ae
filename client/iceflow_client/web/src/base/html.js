import htm from "htm";
import { h } from "preact";

/** Templates for Preact. Values put into one are always text or properties, never markup. */
export const html =
  /** @type {(strings: TemplateStringsArray, ...values: unknown[]) => import("preact").VNode} */ (
    htm.bind(h)
  );

/**
 * @param {Record<string, unknown>} conditions
 * @returns {string} the class names whose conditions hold
 */
export function classes(conditions) {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");
}
