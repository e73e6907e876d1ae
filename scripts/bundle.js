// Builds the page's two files from its sources: `npm run bundle`. They are committed, so that
// installing needs no Node.js.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import postcss from "postcss";
import { FLOOR } from "./floor.js";

const WEB = "client/iceflow_client/web";
const settings = {
  bundle: true,
  minify: true,
  charset: "utf8",
  write: false,
  logLimit: 5,
  // Safari 14.0 may get `[a, ...b] = [x, y]` wrong, which esbuild cannot rewrite. The page has none.
  supported: { destructuring: true },
  // Safari on a phone has the same numbers as on a Mac, and the same engine.
  target: Object.entries(FLOOR).map(
    ([browser, version]) => browser.replace("safari_", "") + version,
  ),
};

mkdirSync(`${WEB}/bundle`, { recursive: true });
for (const language of readdirSync(`${WEB}/locales`)) {
  const folder = `${WEB}/locales/${language}`;
  const subjects = readdirSync(folder).map((file) => JSON.parse(readFileSync(`${folder}/${file}`)));
  writeFileSync(`${WEB}/bundle/${language}.json`, JSON.stringify(Object.assign({}, ...subjects)));
}

const script = await build({ ...settings, entryPoints: [`${WEB}/src/main.js`], metafile: true });
const style = await build({ ...settings, entryPoints: [`${WEB}/style/all.css`] });
writeFileSync(`${WEB}/bundle/page.js`, script.outputFiles[0].text);
writeFileSync(`${WEB}/bundle/page.css`, withMarginsForGaps(style.outputFiles[0].text));
writeFileSync(`${WEB}/bundle/LICENSES.txt`, licences(Object.keys(script.metafile.inputs)));

/** A flex box has `gap` only since Chrome 84 and Safari 14.1, which is about when `inset` came. */
function withMarginsForGaps(css) {
  const [root, boxes, margins] = [postcss.parse(css), new Map(), []];
  root.walkRules(({ selectors, nodes, parent }) => {
    for (const selector of parent === root ? selectors : []) {
      const declared = Object.fromEntries(nodes.map(({ prop, value }) => [prop, value]));
      boxes.set(selector, { ...boxes.get(selector), ...declared });
    }
  });
  for (const [selector, { display, gap, "flex-wrap": wrap, "flex-direction": way }] of boxes) {
    if (!display?.endsWith("flex") || !gap) continue;
    const [down, across = down] = gap.split(" ");
    const sides = [
      way !== "column" && `margin-right:${across}`,
      (way === "column" || wrap) && `margin-bottom:${down}`,
    ];
    margins.push(
      `${selector}>${wrap ? "*" : ":not(:last-child)"}{${sides.filter(Boolean).join(";")}}`,
    );
  }
  return `${css}@supports not (inset:0){${margins.join("")}}\n`;
}

function licences(inputs) {
  const folders = inputs.flatMap(
    (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const texts = [...new Set(folders)].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    return `==== ${name} ${version}\n\n${readFileSync(`${folder}/LICENSE`, "utf8").trim()}\n`;
  });
  return ["The libraries in page.js, each under its own licence.\n", ...texts].join("\n");
}
