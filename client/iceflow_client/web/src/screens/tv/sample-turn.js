// Teaches the room: the sample, on a loop, with a caption for each step.
import { useEffect, useMemo, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { Picture } from "../../board/drawing/picture.js";
import { Trails } from "../../board/marks/trails.js";
import { centre, frame, PITCH } from "../../board/model/geometry.js";
import { SeatIcon } from "../../parts/art.js";
import { Kit } from "./broadcast-race.js";
import { useTurns } from "./frame.js";
import { BEAT_MS, BEATS, IN_SIGHT, sceneAt } from "./sample.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Board, Rehearsal } from "../../net/wire.js" */
/** @import { Second } from "../../show/commentary/languages.js" */

/** @type {Rehearsal[]} by beat, each asked for once */
const rehearsed = [];

/** @param {{ client: Client, second?: Second }} props */
export function SampleTurn({ client, second }) {
  const turns = useTurns(BEAT_MS / 1000);
  const [beat, setBeat] = useState(-1);
  // A beat that the server cannot play now is asked for again, and never passed over.
  useEffect(() => {
    const next = (beat + 1) % BEATS.length;
    if (rehearsed[next]) return setBeat(next);
    client.query({ type: "rehearse", scene: sceneAt(next) }).then((answer) => {
      if (answer.type !== "rehearsal") return;
      rehearsed[next] = { ...answer, board: rehearsed[0]?.board ?? answer.board };
      setBeat(next);
    });
  }, [turns]);
  return html`<figure class="sample" aria-label=${t("primer.title")}>
    ${beat >= 0 && html`<${Beat} ...${{ beat, second }} />`}
  </figure>`;
}

/** @param {{ beat: number, second?: Second }} props */
function Beat({ beat, second }) {
  const [{ board, view, steps }, { topic }] = [rehearsed[beat], BEATS[beat]];
  const { game, colours } = view;
  const latest = useMemo(() => steps.slice(-1), [steps]);
  const [seat, sight, words] = [
    latest[0]?.seat ?? 0,
    rowsInSight(board),
    () => t(`sample.${topic}`),
  ];
  return html`
    <div class="sample-board">
      <div class="board" style=${{ "--shape": sight.width / sight.height }}>
        <${Picture} key=${beat === 0} ...${{ board, game, colours, latest, sight }}>
          <${Trails} ...${{ board, colours }} steps=${latest} />
        <//>
      </div>
      <h2>
        ${t("primer.title")}${second && html` · <span lang=${second.language}>${second.say(() => t("primer.title"))}</span>`}
      </h2>
    </div>
    <figcaption data-topic=${topic}>
      <span class="holding">
        <${SeatIcon} of=${view} seat=${seat} />
        <${Kit} size=${board.rucksack_size} items=${game?.rucksacks[seat]} />
      </span>
      <p key=${topic}>
        <span>${words()}</span>
        ${second && html`<span lang=${second.language}>${second.say(words)}</span>`}
      </p>
      <i class="progress" style=${{ width: `${(100 * (beat + 1)) / BEATS.length}%` }} />
    </figcaption>
  `;
}

/** @param {Board} board */
function rowsInSight(board) {
  const [top, bottom] = IN_SIGHT.map((hex) => centre(board, hex).y);
  return { ...frame(board), y: top - PITCH * 0.2, height: bottom - top + PITCH * 0.3 };
}
