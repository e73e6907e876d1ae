import { useEffect, useState } from "preact/hooks";
import { classes, html } from "../base/html.js";

/** @import { ClocksView } from "../net/wire.js" */

const LOW_SECONDS = 30;

/** @param {{ clocks: ClocksView, seat: number, now: () => number }} props */
export function Clock({ clocks, seat, now }) {
  const running = clocks.running === seat;
  const left = Math.max(clocks.left[seat] - (running ? Math.max(now() - clocks.since, 0) : 0), 0);
  const [, redraw] = useState({});
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => redraw({}), left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  const seconds = Math.ceil(left / 1000);
  return html`
    <span role="timer" class=${classes({ clock: true, running, low: seconds <= LOW_SECONDS })}>
      ${`${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`}
    </span>
  `;
}
