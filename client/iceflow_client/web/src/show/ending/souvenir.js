// A picture of a finished game to keep: its board, the winner's journeys and the places.
import { render } from "preact";
import { html } from "../../base/html.js";
import { preferences } from "../../base/preferences.js";
import { t } from "../../base/text.js";
import { Picture } from "../../board/drawing/picture.js";
import { frame } from "../../board/model/geometry.js";
import { Art } from "../../parts/art.js";
import { explorerIn } from "../../parts/outfits.js";
import { resultInWords } from "../../table/history/narration.js";
import { Drawing } from "../effects/figures.js";
import { Journeys } from "../effects/marks.js";
import { rowsOf } from "./podium.js";

/** @import { Replica } from "../../net/replica.js" */

const [WIDTH, MARGIN, HEAD, ROW] = [1080, 48, 210, 88];
const INSIDE = WIDTH - 2 * MARGIN;

/** @param {Replica} table */
export async function savePicture(table) {
  const drawing = document.createElement("div");
  render(html`<${Card} table=${table} />`, drawing);
  const source = new XMLSerializer().serializeToString(drawing.children[0]);
  render(null, drawing);

  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  canvas.toBlob((picture) => {
    if (!picture) return;
    const saved = {
      href: URL.createObjectURL(picture),
      download: `iceflow-${table.view.code}.png`,
    };
    Object.assign(document.createElement("a"), saved).click();
  });
}

/** @param {{ table: Replica }} props */
function Card({ table: { board, view, story } }) {
  const { game, colours, figures, result, ended } = view;
  const [rows, box] = [rowsOf(view), frame(board)];
  const tall = Math.min((INSIDE * box.height) / box.width, INSIDE);
  const wide = (tall * box.width) / box.height;
  const height = Math.round(HEAD + tall + MARGIN + ROW * Math.ceil(rows.length / 2) + MARGIN / 2);
  const day =
    ended && new Date(ended).toLocaleDateString(preferences.language, { dateStyle: "long" });
  const [headline] = resultInWords(view);
  // An image has only the styles that are inside it.
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  return html`<svg class="souvenir" width=${WIDTH} height=${height} lang=${preferences.language}>
    <style>
      ${rules.map(({ cssText }) => cssText).join("")}
    </style>
    <${Art} />
    <rect width=${WIDTH} height=${height} />
    <text class="small" x=${WIDTH / 2} y="64">${[t("title"), day ?? []].flat().join(" · ")}</text>
    <text class="large" x=${WIDTH / 2} y="162" font-size=${fitted(headline, INSIDE, 84)}>${headline}</text>
    <svg x=${(WIDTH - wide) / 2} y=${HEAD} width=${wide} height=${tall}>
      <${Picture} ...${{ board, game, colours, figures }} latest=${[]}>
        <${Journeys} board=${board} journeys=${story.journeys} colour=${colours[result?.winner ?? 0]} />
      <//>
    </svg>
    ${rows.map(({ place, name, colour = 0, figure }, index) => {
      const [x, y] = [
        MARGIN + ((index % 2) * INSIDE) / 2,
        HEAD + tall + MARGIN + ROW * (index >> 1),
      ];
      return html`<g transform="translate(${x} ${y + 30})">
        ${place === 1 && result?.winner !== undefined ? html`<g transform="translate(55 -4)"><${Drawing} name="cup" /></g>` : html`<text class="small" x="55" y="10">${t(`place.${place}`)}</text>`}
        <use href="#${explorerIn({ colour, figure })}" transform="translate(140 2) scale(1.35)" />
        <text x="180" y="12" font-size=${fitted(name, INSIDE / 2 - 190, 42)}>${name}</text>
      </g>`;
    })}
  </svg>`;
}

/** @type {(text: string, width: number, most: number) => number} the size at which it fits */
function fitted(text, width, most) {
  const ruler = document.createElement("canvas").getContext("2d");
  if (ruler) ruler.font = `bold ${most}px system-ui, sans-serif`;
  return most * Math.min(1, width / (ruler?.measureText(text).width ?? width));
}
