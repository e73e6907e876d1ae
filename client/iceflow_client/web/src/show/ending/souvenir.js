// A picture of a finished game to keep: its board, the winner's journeys, the places and the awards.
import { render } from "preact";
import { html } from "../../base/html.js";
import { preferences } from "../../base/preferences.js";
import { nameOf, t } from "../../base/text.js";
import { Picture } from "../../board/drawing/picture.js";
import { frame } from "../../board/model/geometry.js";
import { Art } from "../../parts/art.js";
import { explorerOf } from "../../parts/outfits.js";
import { ranked, resultInWords } from "../../table/history/narration.js";
import { Drawing } from "../effects/figures.js";
import { Journeys } from "../effects/marks.js";
import { awardsOf, Medal } from "./awards.js";

/** @import { Replica } from "../../net/replica.js" */

const [WIDTH, MARGIN, HEAD, ROW] = [1080, 48, 210, 180];
const INSIDE = WIDTH - 2 * MARGIN;

/** What a name may hold and a drawing's file may not: XML has no place for these characters. */
const UNWRITABLE = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/**
 * @param {Replica} table
 * @returns {Promise<{ file: Blob, source: string }>} a PNG to save, and the same for an `img`
 */
export async function painted(table) {
  const drawing = document.createElement("div");
  render(html`<${Souvenir} table=${table} alone />`, drawing);
  const text = new XMLSerializer().serializeToString(drawing.children[0]);
  render(null, drawing);

  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text.replace(UNWRITABLE, "\ufffd"))}`;
  await image.decode();
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  context?.drawImage(image, 0, 0);
  /** @type {Blob | null} */
  const file = context && (await new Promise((done) => canvas.toBlob(done)));
  if (!file) throw new Error("The browser made no picture");
  return { file, source: canvas.toDataURL() };
}

/** @param {{ table: Replica, alone?: boolean }} props `alone` has the page's styles and art inside it */
export function Souvenir({ table, alone }) {
  const { board, view, story } = table;
  const { game, colours, figures, result, ended } = view;
  const [placed, awards, box] = [ranked(view).length > 0, awardsOf(table), frame(board)];
  const seats = placed ? ranked(view) : view.seats.map((_, seat) => seat);
  const tall = Math.min((INSIDE * box.height) / box.width, INSIDE);
  const wide = (tall * box.width) / box.height;
  const height = Math.round(HEAD + tall + MARGIN + ROW * Math.ceil(seats.length / 2));
  const day =
    ended && new Date(ended).toLocaleDateString(preferences.language, { dateStyle: "long" });
  const [headline] = resultInWords(view);
  return html`<svg class="souvenir" width=${WIDTH} height=${height} viewBox="0 0 ${WIDTH} ${height}" lang=${preferences.language}>
    ${
      alone &&
      html`<style>
          ${styles()}</style
        ><${Art} />`
    }
    <rect width=${WIDTH} height=${height} />
    <text class="small" x=${WIDTH / 2} y="64">${[t("title"), day ?? []].flat().join(" · ")}</text>
    <text class="large" x=${WIDTH / 2} y="162" font-size=${fitted(headline, INSIDE, 84)}>${headline}</text>
    <svg x=${(WIDTH - wide) / 2} y=${HEAD} width=${wide} height=${tall}>
      <${Picture} ...${{ board, game, colours, figures }} latest=${[]}>
        <${Journeys} board=${board} journeys=${story.journeys} colour=${colours[result?.winner ?? 0]} />
      <//>
    </svg>
    ${seats.map((seat, index) => {
      const [x, y] = [
        MARGIN + ((index % 2) * INSIDE) / 2,
        HEAD + tall + MARGIN + ROW * (index >> 1),
      ];
      const [name, place] = [nameOf(view.seats[seat]), placed ? view.places?.[seat] : undefined];
      const given = awards.find((each) => each.seat === seat);
      return html`<g transform="translate(${x} ${y + 30})">
        ${seat === result?.winner ? html`<g transform="translate(55 -4)"><${Drawing} name="cup" /></g>` : place && html`<text class="small" x="55" y="10">${t(`place.${place}`)}</text>`}
        <use href="#${explorerOf(view, seat)}" transform="translate(140 2) scale(1.35)" />
        <text x="180" y="12" font-size=${fitted(name, INSIDE / 2 - 190, 42)}>${name}</text>
        ${
          given &&
          html`<g transform="translate(55 78) scale(1.1)"
              ><${Medal} kind=${given.award.kind} colour=${given.colour}
            /></g>
            <text
              class="title"
              x="112"
              y="72"
              font-size=${fitted(given.title, INSIDE / 2 - 122, 32)}
              >${given.title}</text
            >
            <text class="feat" x="112" y="106" font-size=${fitted(given.feat, INSIDE / 2 - 122, 26)}
              >${given.feat}</text
            >`
        }
      </g>`;
    })}
  </svg>`;
}

/** An image has only the styles that are inside it. */
const styles = () =>
  [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules].map(({ cssText }) => cssText))
    .join("");

/** @type {(text: string, width: number, most: number) => number} the size at which it fits */
function fitted(text, width, most) {
  const ruler = document.createElement("canvas").getContext("2d");
  if (ruler) ruler.font = `bold ${most}px system-ui, sans-serif`;
  return most * Math.min(1, width / (ruler?.measureText(text).width ?? width));
}
