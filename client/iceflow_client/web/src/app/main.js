import { render } from "preact";
import { html } from "../base/html.js";
import { applyPreferences } from "../base/preferences.js";
import { takeSecrets } from "../base/route.js";
import { guardAgainstStrayTaps } from "../base/tap-guard.js";
import { Client } from "../net/client.js";
import { App } from "./app.js";
import { reloadAfterUpgrades } from "./upgrade.js";

// In a browser that is too old there is none, but a sentence that says so.
const app = document.getElementById("app");
// A section of a newer edition brings its own copy of this file.
if (app?.firstChild) location.reload();
else if (app) {
  takeSecrets();
  // A private link that is pasted over the same page's address loads nothing by itself.
  addEventListener("hashchange", () => takeSecrets() && location.reload());
  // Relative to the page, so that a proxy may put both under any path.
  const client = new Client(new URL("ws", location.href).href.replace(/^http/, "ws"));
  guardAgainstStrayTaps();
  reloadAfterUpgrades(client);
  applyPreferences().then(() => render(html`<${App} client=${client} />`, app));
}
