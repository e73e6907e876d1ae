/**
 * Save a file that needs a secret, which a link by itself cannot carry.
 * @param {string} href
 * @param {string} name
 * @param {string} secret
 * @returns {Promise<boolean>} whether the server gave it
 */
export async function download(href, name, secret) {
  const basic = btoa(String.fromCharCode(...new TextEncoder().encode(`:${secret}`)));
  const response = await fetch(href, { headers: { Authorization: `Basic ${basic}` } }).catch(
    () => null,
  );
  if (!response?.ok) return false;
  const saved = { href: URL.createObjectURL(await response.blob()), download: name };
  Object.assign(document.createElement("a"), saved).click();
  return true;
}
