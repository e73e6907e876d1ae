// What this browser remembers: its name and its seats. Where storage is forbidden, as in some
// private windows, they last as long as the page.

/** @type {Map<string, string>} */
const inMemory = new Map();

export const savedName = () => read("name") ?? "";

/** @param {string} name */
export const saveName = (name) => write("name", name);

/** @param {string} code */
export const savedToken = (code) => read(`token.${code}`);

/**
 * @param {string} code
 * @param {string} token
 */
export const saveToken = (code, token) => write(`token.${code}`, token);

/** Not `crypto.randomUUID`, which a page on plain HTTP does not have. */
export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(`iceflow.${key}`) ?? inMemory.get(key);
  } catch {
    return inMemory.get(key);
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
function write(key, value) {
  try {
    localStorage.setItem(`iceflow.${key}`, value);
  } catch {
    inMemory.set(key, value);
  }
}
