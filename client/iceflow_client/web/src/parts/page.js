import { html } from "../base/html.js";
import { useTitle } from "../base/route.js";
import { FittedName } from "./fitted-name.js";
import { TopBar } from "./top-bar.js";

/** @param {{ title: string, children: unknown }} props */
export function Page({ title, children }) {
  useTitle(title);
  return html`<main class="club">
    <${TopBar}
      ><h1><${FittedName} name=${title} /></h1><//
    >${children}
  </main>`;
}
