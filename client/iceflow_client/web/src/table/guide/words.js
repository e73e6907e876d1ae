// The server names an offer's idea and its deeds. Here they are put into words.
import { listed, nameOf, t } from "../../base/text.js";
import { inWords } from "../../board/model/description.js";

/** @import { Idea, Suggestion, View } from "../../net/wire.js" */

/** @type {(family: string, view: View, idea: Idea) => string} */
const worded = (family, { seats }, { kind, seat = 0 }) =>
  t(`${family}.${kind}`, { name: nameOf(seats[seat]) });

/** @type {(view: View, suggestion: Suggestion) => string} */
export const titleOf = (view, { idea }) => worded("idea", view, idea);

/**
 * @param {View} view
 * @param {Suggestion} suggestion
 * @returns {string} all that it does, and what it costs
 */
export function storyOf(view, { deeds, choices }) {
  const told = deeds
    .filter(({ kind }) => kind !== "end" || deeds.length === 1)
    .map((deed) => worded("deed", view, deed));
  const [first, last] = [told.slice(0, -1).join(t("guide.comma")), told[told.length - 1]];
  /** @param {string} item */
  const paid = (item) => choices.reduce((sum, { cost }) => sum + (cost?.[item] ?? 0), 0);
  const cost = ["rope", "fish"].map((item) => [item, paid(item)]).filter(([, count]) => count);
  return [
    t(first ? "guide.story" : "guide.story.short", { first, last }),
    cost.length > 0 && t("guide.cost", { items: inWords(Object.fromEntries(cost)) }),
    choices.some(({ airlift }) => airlift) && t("guide.airlift"),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @type {(view: View, suggestions: Suggestion[]) => string} */
export const titlesOf = (view, suggestions) => listed(suggestions.map((s) => titleOf(view, s)));
