// The order of the page's folders, for dependency-cruiser: `npm run layers`.
const SRC = "^client/iceflow_client/web/src";

/** From the bottom up. A folder imports only from earlier lines, and not from its own line. */
const LAYERS = [
  ["net"],
  ["base"],
  ["media", "parts"],
  ["board", "players"],
  ["table", "setup"],
  ["show", "study"],
  ["screens/event", "screens/waiting"],
  ["club", "editor", "game", "host", "learn", "lobby", "puzzles", "tv", "voyage"].map(
    (name) => `screens/${name}`,
  ),
  ["app"],
];

export default {
  allowed: LAYERS.flatMap((layer, height) =>
    layer.map((folder) => ({
      from: { path: `${SRC}/${folder}/` },
      to: { path: [folder, ...LAYERS.slice(0, height).flat()].map((each) => `${SRC}/${each}/`) },
    })),
  ),
  allowedSeverity: "error",
  forbidden: [
    {
      name: "folders-in-a-circle",
      scope: "folder",
      severity: "error",
      from: {},
      to: { circular: true },
    },
    { name: "files-in-a-circle", severity: "error", from: {}, to: { circular: true } },
  ],
  options: { includeOnly: SRC },
};
