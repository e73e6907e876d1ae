import { render } from "preact";
import { html } from "../base/html.js";
import { unloaded } from "../base/on-demand.js";
import { applyPreferences } from "../base/preferences.js";
import { dropPunctuation, takeSecrets } from "../base/route.js";
import { guardAgainstStrayTaps } from "../base/tap-guard.js";
import { stayCurrentWhenTranslated } from "../base/translation.js";
import { Staging } from "../board/motion/moving.js";
import { Client } from "../net/client.js";
import { strays } from "../net/saved.js";
import { App } from "./app.js";
import { reloadAfterUpgrades } from "./upgrade.js";

// In a browser that is too old there is none, but a sentence that says so.
const app = document.getElementById("app");
// A section of a newer edition brings its own copy of this file.
if (app?.firstChild) location.reload();
else if (app) start(app);

/** @param {HTMLElement} app */
async function start(app) {
  if (strays("localStorage").length + strays("sessionStorage").length > 0)
    await import("./sections/strays.js").then((section) => section.adoptStrays()).catch(unloaded);
  dropPunctuation();
  takeSecrets();
  // A private link that is pasted over the same page's address loads nothing by itself. Its secret
  // is left for the new page, which may be another server's.
  addEventListener("hashchange", () => location.hash.includes("=") && location.reload());
  // Relative to the page, so that a proxy may put both under any path.
  const client = new Client(new URL("ws", location.href).href.replace(/^http/, "ws"));
  guardAgainstStrayTaps();
  stayCurrentWhenTranslated(app);
  reloadAfterUpgrades(client);
  const staging = () => import("./sections/staging.js");
  const page = html`<${Staging.Provider} value=${staging}><${App} client=${client} /><//>`;
  applyPreferences().then(() => render(page, app));
}
