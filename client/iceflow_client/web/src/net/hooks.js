// How a component asks the server a question, or follows a table.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/** @import { Client } from "./client.js" */
/** @import { Answer, Request } from "./wire.js" */

/**
 * Keeps the answer to a question, which is put again whenever it or the `edition` changes.
 * @param {Client} client
 * @param {Request} question
 * @param {unknown} [edition]
 */
export function useAnswer(client, question, edition) {
  const [answer, setAnswer] = useState(/** @type {Answer | null} */ (null));
  useEffect(() => {
    let wanted = true;
    client.query(question).then((latest) => wanted && setAnswer(latest));
    return () => void (wanted = false);
  }, [JSON.stringify(question), edition]);
  return answer;
}

/**
 * The same for a list that comes a page at a time.
 * @param {Client} client
 * @param {Request & { type: "list_games" | "list_all_tables" }} question
 * @param {unknown} [edition]
 */
export function usePages(client, question, edition) {
  const first = useAnswer(client, question, edition);
  const [later, setLater] = useState({ first, pages: /** @type {Answer[]} */ ([]) });
  const earlier = later.first === first ? later.pages : [];
  const pages = [first, ...earlier].flatMap((page) => (page?.type === "games" ? page : []));
  const games = pages.flatMap((page) => page.games);
  async function more() {
    const page = await client.query({ ...question, before: games[games.length - 1].number });
    setLater({ first, pages: [...earlier, page] });
  }
  const last = pages[pages.length - 1];
  return { first: pages[0], games, more: last?.more ? more : undefined };
}

/**
 * Follows a table for as long as the component is drawn.
 * @param {Client} client
 * @param {string} code
 * @param {boolean} watching
 */
export function useTable(client, code, watching) {
  useLayoutEffect(() => {
    client.follow(code, watching);
    return () => client.unfollow();
  }, []);
  return client.state.table?.view.code === code ? client.state.table : null;
}
