// Where each call sits on the first screen, so that none moves from under a finger. It needs no DOM.

/**
 * @param {(string | undefined)[]} slots the key in each, as they are drawn now
 * @param {string[]} keys those that are to be shown, no more than there are slots
 * @returns {(string | undefined)[]} in which every call that stays has kept its slot
 */
export function slotted(slots, keys) {
  const newcomers = keys.filter((key) => !slots.includes(key));
  return slots.map((key) => (key !== undefined && keys.includes(key) ? key : newcomers.shift()));
}
