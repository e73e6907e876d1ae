// Calling people back: as their decision comes, when it has waited, and when their clock is low.
import { useEffect, useState } from "preact/hooks";
import { sound } from "../../media/sound.js";
import { AGAIN_MS, awaited, warningsDue } from "../commentary/calls.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Replica } from "../../net/replica.js" */
/** @import { View } from "../../net/wire.js" */

/** @type {Record<string, number[]>} */
const BUZZES = {
  turn: [120, 80, 120],
  again: [250, 100, 250, 100, 250],
  low: [60, 60, 60, 60, 60],
};
/** Whoever touches the page is thinking, and not away. */
const SIGNS_OF_LIFE = ["pointerdown", "keydown"];

/**
 * For a player's own device, which may be lying on the sofa.
 * @param {Client} client
 * @param {Replica} table
 */
export function useCallBack(client, { view, role }) {
  const deciding = role.seats.find((seat) => seat === view.game?.decision?.seat);
  useEffect(() => void (deciding !== undefined && ring("turn")), [deciding]);
  const ours = deciding !== undefined && deciding === awaited(view);
  useWarnings(client, view, ours, ring);
  useEffect(() => {
    if (!ours) return;
    const wait = () => after(AGAIN_MS, () => ring("again"));
    let cancel = wait();
    const afresh = () => (cancel(), (cancel = wait()));
    SIGNS_OF_LIFE.forEach((type) => addEventListener(type, afresh, true));
    return () => {
      cancel();
      SIGNS_OF_LIFE.forEach((type) => removeEventListener(type, afresh, true));
    };
  }, [ours, view.revision]);
}

/**
 * For a TV, which is heard by somebody whose phone is locked. It calls once.
 * @param {Client} client
 * @param {View} view
 * @returns {number | undefined} the seat that has kept the table waiting
 */
export function useCallToTheRoom(client, view) {
  const [seat, [called, setCalled]] = [awaited(view), useState(-1)];
  useWarnings(client, view, true, sound);
  useEffect(() => {
    if (seat === undefined) return;
    const cancel = after(AGAIN_MS.slice(0, 1), () => (sound("again"), setCalled(view.revision)));
    return () => (cancel(), setCalled(-1));
  }, [seat, view.revision]);
  return called === view.revision ? seat : undefined;
}

/** @type {(client: Client, view: View, wanted: boolean, play: (name: string) => void) => void} */
function useWarnings(client, view, wanted, play) {
  // Not for each step: a turn's steps leave the clock running as it was.
  useEffect(
    () => after(wanted ? warningsDue(view, client.now()) : [], () => play("low")),
    [wanted, awaited(view), view.clocks?.running],
  );
}

/** @type {(delays: number[], act: () => void) => () => void} gives what calls it off */
function after(delays, act) {
  const timers = delays.map((ms) => setTimeout(act, ms));
  return () => timers.forEach(clearTimeout);
}

/** @param {string} name Chrome scolds a page that buzzes before it was touched */
function ring(name) {
  sound(name);
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZES[name]);
}
