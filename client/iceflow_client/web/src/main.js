import { render } from "preact";
import { App } from "./app.js";
import { html } from "./html.js";
import { Client } from "./net/client.js";
import { loadCatalogue } from "./text.js";

// Relative to the page, so that a proxy may put both under any path.
const client = new Client(new URL("ws", location.href).href.replace(/^http/, "ws"));
await loadCatalogue("en");
render(html`<${App} client=${client} />`, /** @type {Element} */ (document.getElementById("app")));
