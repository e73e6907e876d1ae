// A player's page: their rating over time, their record against each rival, and their games.
import { html } from "../../base/html.js";
import { follow } from "../../base/route.js";
import { refusalText, t } from "../../base/text.js";
import { useAnswer, usePages } from "../../net/hooks.js";
import { Page } from "../../parts/page.js";
import { Account } from "../../players/account.js";
import { dated, GameList, PlayerLink, playerName, Rating } from "../../players/listing.js";

/** @import { Client } from "../../net/client.js" */
/** @import { Profile, Rated } from "../../net/wire.js" */

const [WIDTH, HEIGHT, LEFT, MARGIN, BELOW] = [300, 90, 32, 8, 16];

/** @param {{ client: Client, number: number }} props */
export function PlayerPage({ client, number }) {
  const own = client.identity.state.players.find((each) => each.number === number);
  const answer = useAnswer(client, { type: "show_player", player: number }, own?.name);
  const { first, games, more } = usePages(
    client,
    { type: "list_games", player: number },
    own?.name,
  );
  if (answer?.type !== "profile") {
    const text = answer?.type === "refused" ? refusalText(answer) : t("link.connecting");
    return html`<${Page} title=${t("club.player")}><p class="card">${text}</p><//>`;
  }
  const { player, ratings } = answer;
  return html`
    <${Page} title=${playerName(player)}>
      <section class="card">
        <p class="standing">
          ${player.games > 0 && html`<${Rating} player=${player} />`}
          <span class="quiet"
            >${t(player.games > 0 ? "club.rated_games" : "club.no_rating", { count: player.games })}</span
          >
        </p>
        ${ratings.length > 0 && html`<${RatingChart} ratings=${ratings} />`}
      </section>
      ${answer.rivals.length > 0 && html`<${Rivals} ...${answer} />`}
      ${own && !own.banned && html`<${Account} ...${{ client, own }} />`}
      <section class="card">
        <h2>${t("club.games")}</h2>
        ${first && html`<${GameList} ...${{ games, more }} />`}
      </section>
    <//>
  `;
}

/** @param {{ ratings: Rated[] }} props */
function RatingChart({ ratings }) {
  const values = ratings.map(({ rating }) => rating);
  const [low, high] = [
    Math.floor(Math.min(...values) / 50 - 0.1) * 50,
    Math.ceil(Math.max(...values) / 50 + 0.1) * 50,
  ];
  const last = ratings.length - 1;
  /** @param {number} index */
  const x = (index) => (last ? (index / last) * WIDTH : WIDTH / 2);
  /** @param {number} rating */
  const y = (rating) => ((high - rating) / (high - low)) * HEIGHT;
  const [from, to] = [dated(ratings[0].time), dated(ratings[last].time)];
  const label = t("club.chart", {
    from,
    to,
    first: values[0],
    last: values[last],
    best: Math.max(...values),
  });
  return html`
    <svg
      class="chart ratings"
      viewBox="${-LEFT} ${-MARGIN} ${WIDTH + LEFT + MARGIN} ${HEIGHT + MARGIN + BELOW}"
      role="img"
      aria-label=${label}
    >
      ${[low, (low + high) / 2, high].map((level) => html`<path class="level" d="M0 ${y(level)}H${WIDTH}" /><text x="-6" y=${y(level) + 3}>${level}</text>`)}
      <polyline points=${values.map((rating, index) => `${x(index)},${y(rating)}`).join(" ")} />
      <circle cx=${x(last)} cy=${y(values[last])} r="3" />
      <text class="first" y=${HEIGHT + BELOW - 3}>${from}</text>
      <text x=${WIDTH} y=${HEIGHT + BELOW - 3}>${to}</text>
    </svg>
  `;
}

/** @param {Profile} props */
function Rivals({ player, rivals }) {
  /** @param {string} opponent */
  const meetings = (opponent) =>
    `?history&${new URLSearchParams({ name: playerName(player), opponent })}`;
  return html`
    <section class="card">
      <table>
        <thead>
          <tr>
            ${["opponent", "ahead", "behind", "tied", "games"].map((name) => html`<th scope="col">${t(`club.${name}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rivals.map(
            ({ rival, ahead, behind, tied }) => html`
              <tr>
                <th scope="row"><${PlayerLink} player=${rival} /></th>
                <td>${ahead}</td>
                <td>${behind}</td>
                <td>${tied}</td>
                <td>
                  <a class="player-link" href=${meetings(playerName(rival))} onClick=${follow}
                    >${ahead + behind + tied}</a
                  >
                </td>
              </tr>
            `,
          )}
        </tbody>
      </table>
    </section>
  `;
}
