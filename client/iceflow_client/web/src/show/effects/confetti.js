import { html } from "../../base/html.js";
import { quirk } from "../../board/model/geometry.js";

const FLAKES = 60;

/**
 * Falls once over the nearest positioned box, in the winner's colour among gold and snow.
 * @param {{ colour: number }} props
 */
export function Confetti({ colour }) {
  const flakes = Array.from({ length: FLAKES }, (_, flake) => {
    const [across, late, slow] = [1, 2, 3].map((salt) => quirk(`${flake}`, salt));
    const timing = { animationDelay: `${late * 1.8}s`, animationDuration: `${2.4 + slow * 1.8}s` };
    return html`<i style=${{ left: `${across * 100}%`, ...timing }} />`;
  });
  return html`<div class="confetti colour-${colour}" aria-hidden="true">${flakes}</div>`;
}
