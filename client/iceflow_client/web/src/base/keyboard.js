/**
 * A shortcut goes by its letter, wherever a layout puts that. On a layout of another script it goes
 * by the place that the letter has on an English one.
 * @param {KeyboardEvent} event
 * @returns {string} a small Latin letter, or else the key's name
 */
export function keyOf({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  const foreign = key.length === 1 && key > "\u024f";
  return foreign && /^Key[A-Z]$/.test(code) ? code[3].toLowerCase() : key;
}
