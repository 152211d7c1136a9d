// An import's page: its preview, its progress, and then its cards.

import { everyItem, listing } from "../../api/listing.js";
import { api, pause } from "../../api/requests.js";
import { account } from "../../api/session.js";
import { button, changeButton, moreButton, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { failurePage } from "../../ui/failure-page.js";
import { facts, rows } from "../../ui/lists.js";
import { t, tn } from "../../ui/messages.js";
import { navigate, reload } from "../../ui/router.js";
import { html, nothing } from "../../ui/view.js";
import { dateAndTime } from "../../ui/words.js";
import { card } from "../competitions/frame.js";
import { importRow } from "./import-rows.js";
import { runnersPage } from "./places.js";
import { cardSheet, printButton, readEntrance } from "./printing.js";

/** @typedef {Api["ImportView"]} Import */

const ASKED_EVERY = 1000;
const SHOWN_TOGETHER = 50;

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openImport({ params, signal }) {
  if (!account()) return failurePage(401);
  const where = { import_id: params.id };
  const of = await api("GET /v1/imports/{import_id}", where);
  const { status, counts } = of;
  if (status === "checking" || status === "running")
    pause(ASKED_EVERY).then(() => signal.aborted || reload());
  const rowsThat = (/** @type {boolean} */ isShown, /** @type {"problem" | "rename"=} */ plan) =>
    isShown ? listing("GET /v1/imports/{import_id}/rows", { ...where, plan }) : null;
  const hasPlans = status !== "running" && counts.rows === planned(counts);
  const isLong = counts.rows > SHOWN_TOGETHER;
  const [problems, renamed, all, cards, entrance] = await Promise.all([
    rowsThat(hasPlans && counts.problem > 0 && (isLong || status === "done"), "problem"),
    rowsThat(hasPlans && counts.rename > 0 && isLong, "rename"),
    rowsThat(hasPlans && status !== "done", undefined),
    status === "done" ? everyItem("GET /v1/imports/{import_id}/cards", where) : [],
    readEntrance(),
  ]);
  const isForLeaders =
    status === "done" &&
    of.to === "group" &&
    counts.create > counts.by_mail &&
    (await api("GET /v1/groups/{group_id}", { group_id: of.to_id ?? "" })).role !== "leader";
  const mayChange = of.maker_id === account()?.id && status !== "done";
  const list = (/** @type {string} */ heading, /** @type {typeof all} */ found) =>
    found &&
    html`<h2>${heading}</h2>
      ${rows(found.items, (row) => importRow(of, row, mayChange), "")} ${moreButton(found)}`;
  const stages = /** @type {Record<string, () => View>} */ ({
    running: () => progress(of),
    done: () => (isForLeaders ? handedOver(of) : outcome(of, cards.length)),
  });
  return {
    title: t("Import"),
    view: () => html`
      <div class="narrow stack import">
        <header class="lines">
          <h1>${t("Import")}</h1>
          <p>
            <a href=${runnersPage(of)}><bdi>${of.name}</bdi></a>
          </p>
        </header>
        ${stages[status]?.() ?? preview(of, hasPlans, mayChange)}
        ${list(status === "done" ? t("Not imported") : t("Rows that cannot be imported"), problems)}
        ${list(t("Names that are taken"), renamed)} ${list(t("Every row"), all)}
        ${cards.length ? [html`<h2>${t("Sign-in cards")}</h2>`, cardSheet(cards, entrance)] : nothing}
      </div>
    `,
  };
}

/** @param {Api["ImportCounts"]} counts */
const planned = ({ create, invite, member, skip, problem }) =>
  create + invite + member + skip + problem;

/** @param {Import} of */
function summary({ counts, kid_mode }) {
  const pairs = [
    [kid_mode ? t("New accounts, in kid mode") : t("New accounts"), counts.create],
    [t("Of those, under another name"), counts.rename],
    [t("Of those, told by mail"), counts.by_mail],
    [t("Existing accounts, invited"), counts.invite],
    [t("In already"), counts.member],
    [t("Left out"), counts.skip],
    [t("Rows with a problem, left out"), counts.problem],
  ];
  return facts(pairs.filter(([, count]) => count));
}

/** @param {Import} of @param {boolean} hasPlans @param {boolean} isMine */
function preview(of, hasPlans, isMine) {
  const count = of.counts.create + of.counts.invite;
  const isReady = of.status === "ready";
  const start = changeButton(
    tn("Import {count} person", "Import {count} people", count),
    () => api("POST /v1/imports/{import_id}/start", { import_id: of.id }),
    { kind: "primary", disabled: !isReady || !count },
  );
  const notMine = t(
    "Only the person who gave this list can import it. To do it for them, go back and give the file or the rows yourself.",
  );
  const headings = t("Row {number} was read as the headings.", { number: of.heading_row ?? 0 });
  return card(
    t("Preview"),
    html`
      <p class="faint" role="status">
        ${isReady ? t("Nothing has changed yet.") : t("Checking the list…")}
        ${of.heading_row ? headings : ""}
      </p>
      ${summary(of)} ${isMine ? nothing : html`<p class="note">${notMine}</p>`}
      <div class="actions">
        ${isMine && hasPlans ? start : nothing} ${button(t("Discard"), () => dismiss(of))}
      </div>
    `,
  );
}

/** @param {Import} of */
function progress(of) {
  const [done, all] = [of.counts.done, of.counts.create + of.counts.invite];
  const question = {
    title: t("Stop this import?"),
    text: t("The accounts made so far stay, and the other rows are left out."),
    yes: t("Stop"),
  };
  const stop = () => api("POST /v1/imports/{import_id}/stop", { import_id: of.id });
  return card(
    t("Importing"),
    html`
      <progress aria-label=${t("Importing")} max=${all} value=${done}></progress>
      <p>${t("{done} of {all} are done. It goes on if you leave this page.", { done, all })}</p>
      <div class="actions">${button(t("Stop"), () => ask(question, thenReload(stop)))}</div>
    `,
  );
}

/** @param {Import} of @param {number} cards */
function outcome(of, cards) {
  const question = {
    title: t("Forget the passwords?"),
    text: t("The cards go on working, but cannot be shown or printed again."),
    yes: t("Forget them"),
  };
  const withCards = html`
    <p>
      ${t("Print the cards and cut them out. They can be shown here until {time}.", { time: dateAndTime(of.expires_at) })}
    </p>
    <div class="actions">
      ${printButton(tn("Print {count} card", "Print {count} cards", cards))}
      ${button(t("I have printed them"), () => ask(question, () => dismiss(of)))}
    </div>
  `;
  const without = html`<div class="actions">${button(t("Done"), () => dismiss(of))}</div>`;
  return card(t("Imported"), [summary(of), cards ? withCards : without]);
}

/** For an admin who does not lead the group. @param {Import} of */
function handedOver(of) {
  const advice = t(
    "The group's leaders can print the sign-in cards from its page until {time}. Tell them so.",
    { time: dateAndTime(of.expires_at) },
  );
  return card(t("Imported"), [summary(of), html`<p class="note">${advice}</p>`]);
}

/** @param {Import} of */
async function dismiss(of) {
  await api("DELETE /v1/imports/{import_id}", { import_id: of.id });
  await navigate(runnersPage(of), { replace: true });
}
