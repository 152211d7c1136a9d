// Finding any game, reading its chat, and ending or annulling it.

import { titles } from "../../api/catalogue.js";
import { everyItem, listing } from "../../api/listing.js";
import { Refusal } from "../../api/refusals.js";
import { api } from "../../api/requests.js";
import { account } from "../../api/session.js";
import { button, moreButton, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { input } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { facts, lines, rows } from "../../ui/lists.js";
import { t } from "../../ui/messages.js";
import { searchBox, searchOf } from "../../ui/search.js";
import { html, nothing } from "../../ui/view.js";
import { ago, dateAndTime, listed } from "../../ui/words.js";

/** @type {Record<string, string>} */
const STATUSES = {
  open: t("Waiting for players"),
  running: t("Being played"),
  finished: t("Finished"),
  cancelled: t("Cancelled"),
};

/** @param {Visit} visit */
export async function openGames(visit) {
  const names = Object.fromEntries((await titles()).map(({ key, name }) => [key, name]));
  if (visit.params.item) return openOne(visit.params.item, names);
  const search = searchOf(visit);
  const pasted = /\/games\/([^/?#\s]+)/.exec(search)?.[1];
  const wanted = pasted ? { game_id: pasted } : { username: search || undefined };
  const games = await listing("GET /v1/admin/games", wanted).catch((error) => {
    if (error instanceof Refusal && [404, 422].includes(error.status)) return null;
    throw error;
  });
  const row = (/** @type {Api["ListedGame"]} */ game) => html`
    <a class="row" href="/admin/games/${game.id}">
      ${lines(listed(game.usernames), [names[game.title], game.competition_name, STATUSES[game.status], ago(game.updated_at)].filter(Boolean).join(" · "))}
      ${icon("chevron-right")}
    </a>
  `;
  return () => html`
    <p class="faint">${t("Type a player's whole name, or paste the address of a game.")}</p>
    ${searchBox(!games && t("No player has exactly that name."))}
    ${games ? [rows(games.items, row, t("No games.")), moreButton(games)] : nothing}
  `;
}

/** @param {string} game_id @param {Record<string, string>} names */
async function openOne(game_id, names) {
  const [game] = (await api("GET /v1/admin/games", { game_id })).items;
  if (!game) throw new Refusal({ status: 404 });
  /** @type {Api["ChatMessage"][] | null} It is read only when asked for, since that is logged. */
  let chat = null;
  const read = async () =>
    (chat = await everyItem("GET /v1/admin/games/{game_id}/messages", { game_id }));
  const message = (/** @type {Api["ChatMessage"]} */ { id, username, text, at }) => {
    const question = { title: t("Remove this message?"), text, yes: t("Remove") };
    const remove = withAReason(question, (why) =>
      api(
        "POST /v1/admin/games/{game_id}/messages/{message_id}/remove",
        { game_id, message_id: Number(id) },
        why,
      ).then(read),
    );
    return html`<div class="row">
      ${lines(html`<span class="written">${text}</span>`, `${username} · ${dateAndTime(at)}`)}
      ${button(t("Remove"), remove, { kind: "small" })}
    </div>`;
  };
  const about = [
    [t("Game"), names[game.title]],
    [t("Status"), STATUSES[game.status]],
    [t("Part of"), game.competition_name ?? t("No ladder or tournament")],
    [t("Created"), dateAndTime(game.created_at)],
  ];
  return () => html`
    <div class="columns">
      <section class="card">
        <h2>${listed(game.usernames)}</h2>
        ${facts(about)}
        <div class="actions">
          ${game.visibility === "public" ? html`<a class="button" href="/games/${game.id}">${t("Watch")}</a>` : nothing}
          ${account()?.admin ? endings(game) : nothing}
        </div>
      </section>
      <section class="card" ?hidden=${!account()?.admin}>
        <h2>${t("Chat")}</h2>
        <p class="faint">${t("Reading it goes in the audit log.")}</p>
        ${chat ? rows(chat, message, t("Nothing was said.")) : html`<div class="actions">${button(t("Read the chat"), read)}</div>`}
      </section>
    </div>
  `;
}

/** @param {Api["ListedGame"]} game */
function endings({ id: game_id, status, competition_name }) {
  const end = withAReason(
    {
      title: t("End this game?"),
      text: t("The scores stand as they are, and the result counts."),
      yes: t("End the game"),
    },
    thenReload((why) => api("POST /v1/admin/games/{game_id}/end", { game_id }, why)),
  );
  const annul = withAReason(
    {
      title: t("Annul this game?"),
      text: t(
        "It will count for nothing. A ladder or tournament shows your reason to its members.",
      ),
      yes: t("Annul the game"),
    },
    thenReload((why) => api("POST /v1/admin/games/{game_id}/annul", { game_id }, why)),
  );
  const counts =
    ["open", "running"].includes(status) || (status === "finished" && competition_name);
  return [
    status === "running" ? button(t("End it now"), end) : nothing,
    counts ? button(t("Annul"), annul) : nothing,
  ];
}

/** @param {{title: string, text: string, yes: string}} question @param {(why: Api["Reason"]) => unknown} work */
const withAReason = (question, work) => () =>
  ask({ ...question, fields: input(t("Why"), "reason") }, (entries) =>
    work({ reason: entries.text("reason") }),
  );
