// Builds the page's files from its sources: `npm run bundle`. They are committed, so that
// installing needs no Node.js.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, parse, resolve } from "node:path";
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

const MAIN = `${WEB}/src/app/main.js`;
const FOR_THE_TERMINAL = /^terminal\./;

const script = await build({
  ...settings,
  entryPoints: [MAIN],
  format: "esm",
  splitting: true,
  outdir: `${WEB}/bundle`,
  metafile: true,
  plugins: [{ name: "sections", setup: buildOnThePage }],
});
const files = {
  ...named(script),
  ...Object.fromEntries(readdirSync(`${WEB}/locales`).map((tag) => [`${tag}.json`, texts(tag)])),
  "page.css": await styles("all.css"),
  ...(await sectionsStyles()),
  "LICENSES.txt": licences(Object.keys(script.metafile.inputs)),
};
rmSync(`${WEB}/bundle`, { recursive: true, force: true });
mkdirSync(`${WEB}/bundle`);
for (const [name, text] of Object.entries(files)) writeFileSync(`${WEB}/bundle/${name}`, text);

/**
 * esbuild makes a file for each set of entries that share code. Once every section imports the
 * whole page, all that a first visit needs is one file.
 */
function buildOnThePage({ onLoad }) {
  onLoad({ filter: /[\\/]sections[\\/][^\\/]+$/ }, ({ path }) => ({
    contents: `import ${JSON.stringify(resolve(MAIN))};${readFileSync(path, "utf8")}`,
  }));
}

/** Names the scripts for what they hold, and has them ask for each other by the page's edition. */
function named({ metafile, outputFiles }) {
  const names = new Map();
  for (const [path, { entryPoint, inputs }] of Object.entries(metafile.outputs)) {
    const shared = () => `with-${parse(Object.keys(inputs)[0]).name}.js`;
    if (MAIN in inputs) names.set(basename(path), "page.js");
    else if (entryPoint !== MAIN) names.set(basename(path), basename(entryPoint ?? shared()));
  }
  const link = (_, file) => `"./${names.get(file)}?{edition}"`;
  return Object.fromEntries(
    outputFiles
      .filter(({ path }) => names.has(basename(path)))
      .map(({ path, text }) => [
        names.get(basename(path)),
        text.replace(/"\.\/([\w-]+\.js)"/g, link),
      ]),
  );
}

async function styles(entry) {
  const { outputFiles } = await build({ ...settings, entryPoints: [`${WEB}/style/${entry}`] });
  return withMarginsForGaps(outputFiles[0].text);
}

/** Each is fetched with the section of its name. */
async function sectionsStyles() {
  const built = async (name) => [name, await styles(`sections/${name}`)];
  return Object.fromEntries(await Promise.all(readdirSync(`${WEB}/style/sections`).map(built)));
}

/** A subject that a section imports comes with that section. */
function texts(language) {
  const folder = `${WEB}/locales/${language}`;
  const subjects = readdirSync(folder).filter(
    (each) => !script.metafile.inputs[`${folder}/${each}`],
  );
  const all = subjects.flatMap((subject) =>
    Object.entries(JSON.parse(readFileSync(`${folder}/${subject}`, "utf8"))),
  );
  return JSON.stringify(Object.fromEntries(all.filter(([key]) => !FOR_THE_TERMINAL.test(key))));
}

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
  return ["The libraries in the page, each under its own licence.\n", ...texts].join("\n");
}
