// All that a ladder's organiser can do.

import { titles } from "../../api/catalogue.js";
import { everyItem, listing } from "../../api/listing.js";
import { api, send } from "../../api/requests.js";
import { account } from "../../api/session.js";
import { button, changeButton, moreButton, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { failurePage } from "../../ui/failure-page.js";
import { form, input, select } from "../../ui/forms.js";
import { lines, rows } from "../../ui/lists.js";
import { navigate, reloadNowAndThen } from "../../ui/router.js";
import { botName } from "../../ui/seats.js";
import { copyable, saveFile } from "../../ui/sharing.js";
import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { pair } from "../rule-fields.js";
import { channelsWithDeliveries } from "../settings/deliveries.js";
import { webhooks } from "../settings/webhooks.js";
import { adminsPage, governingButtons, heading } from "./governing.js";
import { resultRows } from "./results.js";
import { reloadWhileClosing, seasonsCard } from "./seasons.js";
import { settingsForm } from "./settings.js";
import { standingsTable } from "./standings.js";
import { isOrganiser, mayGovern } from "./words.js";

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
  const [members, invited, results, channels, seasons] = await Promise.all([
    listing("GET /v1/ladders/{ladder_id}/standings", where),
    everyItem("GET /v1/ladders/{ladder_id}/invitations", where),
    listing("GET /v1/ladders/{ladder_id}/results", { ...where, limit: 8 }),
    channelsWithDeliveries(ladder.id),
    everyItem("GET /v1/ladders/{ladder_id}/seasons", where),
  ]);
  reloadWhileClosing(ladder, signal);
  return {
    title: t("Organising {name}", { name: ladder.name }),
    view: () => html`
      ${heading(ladder)}
      <div class="columns">
        <div class="stack">
          <section class="card" ?hidden=${ladder.archived_at}>
            <h2>${t("Bring players in")}</h2>
            ${recruiting(where, title, invited, ladder.access)}
          </section>
          ${seasonsCard(ladder, seasons)}
          <h2>${t("Members")}</h2>
          ${standingsTable(ladder, members.items, (member) => removeButton(where, member))}
          ${moreButton(members)}
          <h2>${t("Results")}</h2>
          ${resultRows(results.items, (result) => annulButton(where, result))}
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
            ${webhooks(channels, ladder.id)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${t("Settings")}</h2>
            ${settingsForm(ladder, title)}
          </section>
          <section class="card">
            <h2>${t("Records and handover")}</h2>
            ${upkeep(where, ladder)}
          </section>
        </div>
      </div>
    `,
  };
}

/** @param {Where} where @param {Title} title @param {Api["Membership"][]} invited @param {string} access */
function recruiting(where, title, invited, access) {
  const invite = thenReload(async (/** @type {Entries} */ entries) => {
    await api("POST /v1/ladders/{ladder_id}/invitations", where, {
      username: entries.text("username"),
    });
    entries.clear();
  });
  const addBot = thenReload((/** @type {Entries} */ entries) =>
    api("POST /v1/ladders/{ladder_id}/bots", where, { level: entries.text("level") }),
  );
  const levels = title.bot_levels.map((level) => pair(level, botName(level)));
  const waiting = (/** @type {Api["Membership"]} */ { username }) => html`
    <div class="row">
      ${lines(html`<bdi>${username}</bdi>`, t("Invited"))}
      ${changeButton(t("Withdraw"), () => remove(where, username, "invited"), { kind: "small", label: t("Withdraw the invitation of {username}", { username }) })}
    </div>
  `;
  const looks = { kind: "inline", button: "" };
  return html`
    ${copyable(t("The ladder's link"), `${location.origin}/ladders/${where.ladder_id}`)}
    ${access === "open" ? nothing : html`<small>${t("The link shows the ladder, but lets nobody in. Invite each player by username.")}</small>`}
    ${form(input(t("Invite a player"), "username"), t("Invite"), invite, looks)}
    ${invited.length ? rows(invited, waiting, "") : nothing}
    ${form(select(t("A house bot, for when nobody else waits"), "level", levels, { value: "normal" }), t("Add bot"), addBot, looks)}
  `;
}

/** @param {Where} where @param {string} username @param {"invited"} [if_status] */
const remove = (where, username, if_status) =>
  api("DELETE /v1/ladders/{ladder_id}/members/{username}", { ...where, username, if_status });

/** @param {Where} where @param {{username: string}} member */
function removeButton(where, { username }) {
  const text = t("Their running games go on. Only an invitation lets them back.");
  const confirm = () =>
    ask(
      { title: t("Remove {username}?", { username }), text, yes: t("Remove") },
      thenReload(() => remove(where, username)),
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
      ${governingButtons(ladder)}
    </div>
  `;
}
