// Awards in words. It needs no DOM.
import { t, translated } from "../../base/text.js";

/**
 * @param {import("../../net/wire.js").Award} [award]
 * @returns {{ title: string, feat: string } | undefined} nothing, for a kind that only a newer page knows
 */
export function awardInWords(award) {
  if (!award || translated("award", award.kind) === award.kind) return undefined;
  const { kind, count, most } = award;
  return {
    title: t(`award.${kind}`),
    feat: t(`award.${kind}.${most ? "most" : "feat"}`, { count }),
  };
}
