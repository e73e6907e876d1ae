// What the pages about players and their games have in common.
import { classes, html } from "../base/html.js";
import { preferences } from "../base/preferences.js";
import { eventLink, follow, tableLink } from "../base/route.js";
import { nameOf, t, translated } from "../base/text.js";
import { Icon } from "../parts/art.js";
import { FittedName } from "../parts/fitted-name.js";
import { explorerIn } from "../parts/outfits.js";

/** @import { Entry, Player } from "../net/wire.js" */

/**
 * @param {string | Date} moment
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export const dated = (moment, parts = { year: "numeric", month: "short", day: "numeric" }) =>
  new Date(moment).toLocaleString(preferences.language, parts);

/** @param {{ name: string, level?: string }} player */
export const playerName = ({ name, level }) =>
  level ? t("club.bot", { level: translated("level", level) }) : name;

/** @param {{ player: Player }} props */
export const PlayerLink = ({ player }) =>
  html`<a class="player-link" href="?player=${player.number}" onClick=${follow}
    ><${FittedName} name=${playerName(player)}
  /></a>`;

/** @param {{ player: Player }} props */
export const Rating = ({ player: { rating, provisional } }) =>
  html`<span class="rating"
    >${rating}${provisional && html`<span role="img" aria-label=${t("club.provisional")} title=${t("club.provisional")}>?</span>`}</span
  >`;

/** @param {{ games: Entry[], more?: () => void, before?: (game: Entry) => unknown }} props */
export function GameList({ games, more, before }) {
  if (games.length === 0) return html`<p class="quiet">${t("club.no_games")}</p>`;
  return html`
    <ul class="games">
      ${games.map((game) => html`<li key=${game.code}>${before?.(game)}<${Game} game=${game} /></li>`)}
    </ul>
    ${more && html`<button class="plain" onClick=${more}>${t("lobby.more")}</button>`}
  `;
}

/** @param {{ game: Entry }} props */
function Game({ game: { code, time, board, kind, seats, result, event, event_name } }) {
  const when = dated(time, {
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const rated = seats.some(({ rating }) => rating !== undefined);
  // A draw that an older release ranked keeps its places. A table that was closed has none to show.
  const drawn = result?.reason === "agreed" && seats.filter(({ place }) => place === 1).length > 1;
  const placed = result?.reason !== "closed" && !(drawn && seats.every(({ place }) => place === 1));
  const notes = [
    drawn ? t("club.drawn") : result?.reason === "closed" && t("club.closed"),
    translated("board.name", board),
    kind === "people" ? rated && t("club.rated") : translated("club.kind", kind),
  ];
  const byPlace = [...seats].sort((one, other) => (one.place ?? 9) - (other.place ?? 9));
  return html`
    <a href=${tableLink(code)} onClick=${follow}>
      <span class="names">
        ${byPlace.map(
          (seat) =>
            html`<span class=${classes({ winner: placed && seat.place === 1 })}
              ><${Icon}
                name=${explorerIn(seat)}
              />${placed && seat.place && html`<small>${t(`place.${seat.place}`)}</small> `}<bdi
                >${nameOf(seat)}</bdi
              ></span
            >`,
        )}
      </span>
      <small class="quiet"
        ><time datetime=${time}>${when}</time
        >${[...notes, code].map((note) => note && ` · ${note}`)}</small
      >
    </a>
    ${event && html`<a class="at-event" href=${eventLink(event)} onClick=${follow}>${t("club.at_event")} <bdi>${event_name}</bdi></a>`}
  `;
}
