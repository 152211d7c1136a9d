// All that a ladder's organiser can do.

import { titles } from "../../api/catalogue.js";
import { everyItem, listing } from "../../api/listing.js";
import { news } from "../../api/news.js";
import { api, send } from "../../api/requests.js";
import { account } from "../../api/session.js";
import { button, moreButton, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { failurePage } from "../../ui/failure-page.js";
import { form, input } from "../../ui/forms.js";
import { navigate, reload, reloadNowAndThen } from "../../ui/router.js";
import { saveFile } from "../../ui/sharing.js";
import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { coOrganisers } from "../competitions/co-organisers.js";
import { isOrganiser, isOwner, mayGovern } from "../competitions/competition.js";
import { card, heading } from "../competitions/frame.js";
import { readPairings } from "../competitions/next-round.js";
import { messageForm, noticeRows, readNotices } from "../competitions/notices.js";
import { pairings, reloadWhileDealing } from "../competitions/pairings.js";
import { recruiting } from "../competitions/recruiting.js";
import { readBringingIn } from "../joining/bringing-in.js";
import { placeOf } from "../joining/places.js";
import { correctButton } from "../competitions/rulings.js";
import { chatButton } from "../competitions/table-talk.js";
import { channelsWithDeliveries } from "../settings/deliveries.js";
import { webhooks } from "../settings/webhooks.js";
import { adminsPage, governingButtons } from "./governing.js";
import { gamesInPlay } from "./refereeing.js";
import { resultRows } from "./results.js";
import { reloadWhileClosing, seasonsCard } from "./seasons.js";
import { settingsForm } from "./settings.js";
import { standingsTable } from "./standings.js";

/** @typedef {import("../../ui/forms.js").Entries} Entries */
/** @typedef {{ladder_id: string}} Where */

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openOrganising({ params, signal }) {
  const where = { ladder_id: params.id };
  const ladder = await api("GET /v1/ladders/{ladder_id}", where);
  if (!account()) return failurePage(401);
  if (!mayGovern(ladder)) return failurePage(403, t("Only its organiser can do that."));
  const title = /** @type {Title} */ ((await titles()).find(({ key }) => key === ladder.title));
  reloadNowAndThen(signal);
  if (!isOrganiser(ladder)) return adminsPage(ladder, title);
  const [members, invited, results, channels, seasons, games, next, notices, bringingIn] =
    await Promise.all([
      listing("GET /v1/ladders/{ladder_id}/standings", where),
      everyItem("GET /v1/ladders/{ladder_id}/invitations", where),
      listing("GET /v1/ladders/{ladder_id}/results", { ...where, limit: 8 }),
      channelsWithDeliveries(ladder.id),
      everyItem("GET /v1/ladders/{ladder_id}/seasons", where),
      listing("GET /v1/games", { ...where, status: "running", limit: 6 }),
      readPairings(ladder),
      readNotices(ladder),
      ladder.archived_at ? null : readBringingIn(placeOf(ladder)),
    ]);
  news.whenAnyComes(reload, signal);
  reloadWhileClosing(ladder, signal);
  reloadWhileDealing(next, signal);
  return {
    title: t("Organising {name}", { name: ladder.name }),
    view: () => html`
      ${heading(ladder)}
      <div class="columns">
        <div class="stack">
          ${ladder.review_pairings ? nextPairings(ladder, next) : nothing}
          <section class="card" ?hidden=${ladder.archived_at}>
            <h2>${t("Bring players in")}</h2>
            ${recruiting(ladder, title, invited)}
          </section>
          ${bringingIn?.()} ${gamesInPlay(ladder, games)}
          ${card(t("Message all"), [messageForm(ladder), noticeRows(notices)])}
          ${seasonsCard(ladder, seasons)}
          <h2>${t("Members")}</h2>
          ${standingsTable(ladder, members.items, (member) => removeButton(where, member))}
          ${moreButton(members)}
          <h2>${t("Results")}</h2>
          ${resultRows(results.items, (result) => resultButtons(ladder, result))}
          ${moreButton(results)}
          <section class="card" ?hidden=${ladder.archived_at}>
            <h2>${t("Set a game")}</h2>
            ${fixtureForm(where, ladder)}
          </section>
          <section class="card">
            <h2>${t("Post to a chat")}</h2>
            <p class="faint">
              ${t("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${webhooks(channels, where)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${t("Settings")}</h2>
            ${settingsForm(ladder, title)}
          </section>
          ${card(t("Co-organisers"), coOrganisers(ladder))}
          <section class="card">
            <h2>${t("Records and handover")}</h2>
            ${upkeep(where, ladder)}
          </section>
        </div>
      </div>
    `,
  };
}

/** @param {Ladder} ladder @param {Api["NextRound"] | null} next */
const nextPairings = (ladder, next) =>
  card(
    t("Next pairings"),
    next
      ? pairings(ladder, next)
      : html`<p>
          ${t("None are waiting. You are told when enough members are free for a game.")}
        </p>`,
    "pressing",
  );

/** @param {Ladder} ladder @param {Api["LadderResult"]} result */
const resultButtons = (ladder, result) => html`
  <span class="lines end">
    ${result.reason === "cancelled" ? nothing : correctButton(ladder, result.game_id, result.players, "small quiet")}
    ${annulButton({ ladder_id: ladder.id }, result)}
    ${chatButton(ladder, result.game_id, "small quiet")}
  </span>
`;

/** @param {Where} where @param {{username: string}} member */
function removeButton(where, { username }) {
  const text = t("Their running games go on. Only an invitation lets them back.");
  const confirm = () =>
    ask(
      { title: t("Remove {username}?", { username }), text, yes: t("Remove") },
      thenReload(() =>
        api("DELETE /v1/ladders/{ladder_id}/members/{username}", { ...where, username }),
      ),
    );
  return button(t("Remove"), confirm, {
    kind: "small quiet",
    label: t("Remove {username}", { username }),
  });
}

/** @param {Where} where @param {Api["LadderResult"]} result */
function annulButton(where, { game_id }) {
  const question = {
    title: t("Annul this result?"),
    text: t(
      "Ratings and places become what they would be had it never been played. This cannot be undone.",
    ),
    yes: t("Annul"),
    fields: input(t("Reason, which everyone sees"), "reason"),
  };
  const annul = (/** @type {Entries} */ entries) =>
    api(
      "POST /v1/ladders/{ladder_id}/results/{game_id}/annul",
      { ...where, game_id },
      { reason: entries.text("reason") },
    );
  return button(t("Annul"), () => ask(question, thenReload(annul)), { kind: "small quiet" });
}

/** @param {Where} where @param {Ladder} ladder */
function fixtureForm(where, { table_size }) {
  const names = Array.from({ length: table_size }, (_, seat) => `usernames.${seat}`);
  const start = async (/** @type {Entries} */ entries) => {
    const game = await api("POST /v1/ladders/{ladder_id}/games", where, {
      usernames: names.map(entries.text),
    });
    await navigate(`/games/${game.id}`);
  };
  const fields = names.map((name, seat) => input(t("Player {number}", { number: seat + 1 }), name));
  return form(html`<div class="pair">${fields}</div>`, t("Start the game"), start, { button: "" });
}

/** @param {Where} where @param {Ladder} ladder */
function upkeep(where, ladder) {
  const download = (/** @type {string} */ text, /** @type {"standings" | "results"} */ what) =>
    button(
      text,
      () => saveFile(send(`GET /v1/ladders/{ladder_id}/${what}.csv`, where), `${what}.csv`),
      { icon: "download" },
    );
  return html`
    <div class="actions">
      ${download(t("Standings (CSV)"), "standings")} ${download(t("Results (CSV)"), "results")}
      ${isOwner(ladder) || account()?.admin ? governingButtons(ladder) : nothing}
    </div>
  `;
}
