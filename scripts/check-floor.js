// Holds a bundle against MDN's compatibility data: `node scripts/check-floor.js *.js *.css`.
// Its syntax is esbuild's concern. This finds each global, method and piece of CSS that is too new.
import { readFileSync } from "node:fs";
import data from "@mdn/browser-compat-data/forLegacyNode";
import postcss from "postcss";
import { FLOOR } from "./floor.js";

/** What the page does well without, and how. */
const DISPENSABLE = {
  "accent-color": "a slider has the browser's colour",
  "color-scheme": "scroll bars stay light",
  contain: "the TV is laid out alike, with more work",
  "overscroll-behavior": "the page may scroll behind a dialog",
  "scrollbar-color": "scroll bars have the browser's colours",
  "user-select": "it stands beside its prefixed form",
  ":focus-visible": "the focus shows after a tap too",
  AudioContext: "sound.js falls back on its prefixed name",
  cursor: "a finger has none",
  "encodeInto()": "link.js supplies it",
  "moveBefore()": "Preact looks for it first",
  SharedArrayBuffer: "msgpack looks for it first",
  ...Object.fromEntries(
    ["getBigInt64()", "getBigUint64()", "setBigInt64()", "setBigUint64()"].map((name) => [
      name,
      "msgpack uses it only if asked for BigInts",
    ]),
  ),
};

const [script, style] = [".js", ".css"].map((kind) =>
  process.argv
    .slice(2)
    .filter((path) => path.endsWith(kind))
    .map((path) => readFileSync(path, "utf8"))
    .join("\n"),
);
const faults = [...inScript(script), ...inStyle(style)].flatMap(([name, features]) => {
  const known = features.filter((each) => each?.__compat);
  // A name that several interfaces share is taken to mean the oldest.
  const lacking = known.map(lacks).sort((one, other) => one.length - other.length)[0] ?? [];
  return lacking.length > 0 && !(name.split(": ")[0] in DISPENSABLE)
    ? `${name} is not in ${lacking.join(", ")}`
    : [];
});
for (const fault of new Set(faults)) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

function lacks({ __compat: { support } }) {
  const has = (version) => (way) =>
    !(way.flags || way.prefix || way.alternative_name) &&
    parseFloat(`${way.version_added}`.replace("≤", "")) <= version &&
    !(parseFloat(way.version_removed) <= version);
  return Object.entries(FLOOR)
    .filter(([browser, version]) => ![support[browser] ?? []].flat().some(has(version)))
    .map((floor) => floor.join(" "));
}

function* inScript(text) {
  const owners = { ...data.api, ...data.javascript.builtins };
  // Strings hold words, and the catalogues hold many.
  const code = text.replace(/"(?:[^"\\\n]|\\.)*"/g, '""');
  for (const [, name] of code.matchAll(/(?:new |instanceof |window\.)([A-Z]\w{2,})/g)) {
    yield [name, [owners[name]]];
  }
  for (const [, owner, dot, name] of code.matchAll(/(\w*)(\.?)\b([a-zA-Z]\w+)\(/g)) {
    const holders =
      dot && !(owner in owners) ? Object.values(owners) : [owners[owner], owners, data.api.Window];
    const ours = new RegExp(`[{};, ]${name}(\\([^()]*\\)\\{|:[\\w(][^,;]*=>)`).test(code);
    if (!ours && (dot || name.length > 3))
      yield [`${name}()`, holders.flatMap((each) => [each?.[name], each?.[`${name}_static`]])];
  }
}

function* inStyle(text) {
  const { properties, selectors, types, "at-rules": rules } = data.css;
  const nodes = [];
  postcss.parse(text).walk((node) => void nodes.push(node));
  for (const { prop, value = "", selector = "", name, parent } of nodes) {
    if (parent.parent?.name === "supports" || prop?.startsWith("-webkit-")) continue;
    if (name) yield [`@${name}`, [rules[name]]];
    if (prop) yield [prop, [properties[prop]]];
    if (prop) yield [`${prop}: ${value}`, [properties[prop]?.[value]]];
    for (const [found, pseudo] of selector.matchAll(/::?([a-z][a-z-]+)/g))
      yield [found, [selectors[pseudo]]];
    for (const [found, call] of value.matchAll(/([a-z-]+)\(/g))
      yield [`${found})`, [types[call], types.color[call]]];
    if (/\d[dsl]v[hw]\b/.test(value))
      yield [value, [types.length.viewport_percentage_units_dynamic]];
  }
}
