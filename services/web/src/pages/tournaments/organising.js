// All that a tournament's organiser can do, with what needs doing now at the top.

import { titles } from "../../api/catalogue.js";
import { everyItem } from "../../api/listing.js";
import { api } from "../../api/requests.js";
import { account } from "../../api/session.js";
import { button, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { failurePage } from "../../ui/failure-page.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { coOrganisers, handOverButton } from "../competitions/co-organisers.js";
import { homeOf, isOrganiser, isOwner, mayGovern } from "../competitions/competition.js";
import { adminsNote, card, foldedCard, heading } from "../competitions/frame.js";
import { readPairings } from "../competitions/next-round.js";
import { messageForm, noticeRows, readNotices } from "../competitions/notices.js";
import { recruiting } from "../competitions/recruiting.js";
import { readBringingIn } from "../joining/bringing-in.js";
import { placeOf } from "../joining/places.js";
import { channelsWithDeliveries } from "../settings/deliveries.js";
import { webhooks } from "../settings/webhooks.js";
import { stayLive } from "./organising-live.js";
import { whatNow } from "./organising-now.js";
import { playersPanel } from "./organising-players.js";
import { forgetSeeds, seedsPanel } from "./organising-seeds.js";
import { earlierResults, readRounds, runningTables } from "./organising-tables.js";

/** @typedef {Api["TournamentView"]} Tournament */

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openTournamentOrganising({ params, query, signal, isReload }) {
  const where = { tournament_id: params.id };
  const tournament = await api("GET /v1/tournaments/{tournament_id}", where);
  if (!account()) return failurePage(401);
  if (!mayGovern(tournament)) return failurePage(403, t("Only its organiser can do that."));
  const pageTitle = t("Organising {name}", { name: tournament.name });
  stayLive(tournament, signal);
  if (!isOrganiser(tournament)) return { title: pageTitle, view: () => asAdmin(tournament) };
  if (!isReload) forgetSeeds();
  const [all, entries, invited, next, rounds, notices, channels, bringingIn] = await Promise.all([
    titles(),
    everyItem("GET /v1/tournaments/{tournament_id}/members", where),
    everyItem("GET /v1/tournaments/{tournament_id}/invitations", where),
    readPairings(tournament),
    readRounds(tournament, Number(query.get("stage"))),
    readNotices(tournament),
    channelsWithDeliveries(tournament.id),
    tournament.takes_entries ? readBringingIn(placeOf(tournament)) : null,
  ]);
  const title = /** @type {Title} */ (all.find(({ key }) => key === tournament.title));
  const isOver = tournament.finished_at !== null;
  const isRegistering = tournament.status === "registering";
  const bringIn = () => recruiting(tournament, title, invited);
  const chat = () => html`
    <p class="faint">${t("Pairings and results go to a Discord, Slack or other webhook.")}</p>
    ${webhooks(channels, where)}
  `;
  return {
    title: pageTitle,
    view: () => html`
      ${heading(tournament, settingsLink(tournament))}
      <div class="columns">
        <div class="stack">
          ${whatNow(tournament, entries, next, rounds.running)}
          ${isRegistering ? card(t("Bring players in"), bringIn()) : nothing}
          ${isRegistering ? bringingIn?.() : nothing} ${runningTables(tournament, rounds, notices)}
          ${card(t("Message all"), [messageForm(tournament), noticeRows(notices)])}
          ${earlierResults(tournament, rounds)}
        </div>
        <div class="stack">
          ${playersPanel(tournament, entries)}
          ${isRegistering && entries.length ? foldedCard(t("Seeds"), seedsPanel(tournament, entries)) : nothing}
          ${isRegistering || isOver ? nothing : foldedCard(t("Bring players in"), bringIn())}
          ${isRegistering ? nothing : bringingIn?.()}
          ${foldedCard(t("Co-organisers"), coOrganisers(tournament))}
          ${foldedCard(t("Post to a chat"), chat())}
          ${isOwner(tournament) ? foldedCard(isOver ? t("Handover") : t("Hand over or cancel"), governing(tournament)) : nothing}
        </div>
      </div>
    `,
  };
}

/** @param {Tournament} tournament */
const settingsLink = (tournament) =>
  html`<a class="button" href="${homeOf(tournament)}/settings"
    >${icon("settings")}${t("Settings")}</a
  >`;

/** @param {Tournament} tournament */
const asAdmin = (tournament) => html`
  <div class="narrow stack">
    ${heading(tournament, settingsLink(tournament))} ${adminsNote()} ${governing(tournament)}
  </div>
`;

/** @param {Tournament} tournament */
function governing(tournament) {
  const question = {
    title: t("Cancel this tournament?"),
    text: t(
      "Its running games are cancelled, nobody wins, and every player is told. Its results so far can still be read. This cannot be undone.",
    ),
    yes: t("Cancel the tournament"),
  };
  const cancel = thenReload(() =>
    api("DELETE /v1/tournaments/{tournament_id}", { tournament_id: tournament.id }),
  );
  return html`<div class="actions">
    ${handOverButton(tournament)}
    ${tournament.finished_at ? nothing : button(question.yes, () => ask(question, cancel))}
  </div>`;
}
