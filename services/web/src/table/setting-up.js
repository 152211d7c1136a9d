import { inThisLanguage, mapOf, titles } from "../api/catalogue.js";
import { Refusal } from "../api/refusals.js";
import { loadScenery } from "../board/backdrop.js";
import { CLIENTS } from "../titles/index.js";
import { t } from "../ui/messages.js";

/** All that it takes to draw a game. @param {Game} game */
export async function setUp(game) {
  const where = { title: game.title, key: game.options.map };
  const [all, map] = await Promise.all([titles(), mapOf(game), loadScenery(where)]);
  const [title, client] = [all.find(({ key }) => key === game.title), CLIENTS[game.title]];
  if (title && client) return { title, client, map: inThisLanguage(map, title) };
  throw new Refusal({
    status: 400,
    detail: t("This game has no board here. Try reloading the page."),
  });
}
