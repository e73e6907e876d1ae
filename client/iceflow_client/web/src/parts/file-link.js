import { html } from "../base/html.js";
import { addressIsGone } from "../net/addresses.js";
import { download } from "../net/download.js";
import { read } from "../net/saved.js";

/**
 * A button that saves one of the server's files.
 * @param {{ href: string, name: string, label: string }} props
 */
export function FileLink({ href, name, label }) {
  /** @param {Event} event a link by itself cannot carry the password */
  async function onClick(event) {
    const password = read("password");
    if (!password || addressIsGone()) return;
    event.preventDefault();
    if (!(await download(href, name, password))) open(href);
  }
  return html`<a class="button" download=${name} ...${{ href, onClick }}>${label}</a>`;
}
