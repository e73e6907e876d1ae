// Copies the page's libraries, unchanged, from node_modules: `npm ci && npm run vendor`.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const VENDOR = "client/iceflow_client/web/vendor";
const LIBRARIES = {
  "@msgpack/msgpack": ["dist.umd/msgpack.min.js"],
  htm: ["dist/htm.mjs"],
  preact: ["dist/preact.mjs", "hooks/dist/hooks.mjs"],
  uqr: ["dist/index.mjs"],
};

rmSync(VENDOR, { recursive: true, force: true });
mkdirSync(VENDOR);
const lines = ["Copied unchanged from npm. To refresh them: npm ci && npm run vendor", ""];
for (const [name, files] of Object.entries(LIBRARIES)) {
  const source = `node_modules/${name}`;
  const { version, license } = JSON.parse(readFileSync(`${source}/package.json`, "utf8"));
  const copies = files.map((file) => basename(file).replace(/^index/, name));
  files.forEach((file, index) => copyFileSync(`${source}/${file}`, `${VENDOR}/${copies[index]}`));
  copyFileSync(`${source}/LICENSE`, `${VENDOR}/${basename(name)}.LICENSE.txt`);
  lines.push(`${name} ${version} (${license}): ${copies.join(", ")}`);
}
writeFileSync(`${VENDOR}/README.txt`, `${lines.join("\n")}\n`);
