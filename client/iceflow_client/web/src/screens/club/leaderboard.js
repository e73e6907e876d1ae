import { classes, html } from "../../base/html.js";
import { t } from "../../base/text.js";
import { useAnswer } from "../../net/hooks.js";
import { Page } from "../../parts/page.js";
import { PlayerLink, Rating } from "../../players/listing.js";

/** @import { Client } from "../../net/client.js" */

/** @param {{ client: Client }} props */
export function Leaderboard({ client }) {
  const answer = useAnswer(client, { type: "list_players" });
  const all = answer?.type === "players" ? answer.players.filter(({ banned }) => !banned) : [];
  const ranked = all.filter(({ games, level }) => games > 0 || level);
  const people = ranked.filter(({ level }) => !level);
  const others = all.filter((player) => !ranked.includes(player));
  const rows = ranked.map(
    (player) => html`
      <tr
        class=${classes({ yardstick: player.level, own: player.number === client.identity.me?.number })}
      >
        <td>${people.indexOf(player) + 1 || ""}</td>
        <th scope="row"><${PlayerLink} player=${player} /></th>
        <td><${Rating} player=${player} /></td>
        <td>${player.games}</td>
      </tr>
    `,
  );
  return html`
    <${Page} title=${t("lobby.ratings")}>
      <section class="card">
        <table class="leaderboard">
          <thead>
            <tr>
              ${["rank", "player", "rating", "games"].map((name) => html`<th scope="col">${t(`club.${name}`)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${rows}
          </tbody>
        </table>
        <p class="quiet">${t("club.how")}</p>
      </section>
      ${
        others.length > 0 &&
        html`<section class="card">
          <h2>${t("club.unranked")}</h2>
          <p class="actions">${others.map((player) => html`<${PlayerLink} player=${player} />`)}</p>
        </section>`
      }
    <//>
  `;
}
