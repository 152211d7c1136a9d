// Who is in a tournament and who waits: removing one, and giving a place to a substitute.

import { api } from "../../api/requests.js";
import { button, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { lines, rows } from "../../ui/lists.js";
import { t, tc } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { askForRuling, playerField, playerIn } from "../competitions/rulings.js";
import { refuseIfMovedOn } from "./organising-live.js";

/** @typedef {Api["TournamentView"]} Tournament */
/** @typedef {Api["TournamentEntry"]} Entry */

/** @type {Record<string, string>} */
const WHY_GONE = {
  no_show: t("Withdrawn as absent"),
  not_checked_in: t("Did not check in"),
  removed: t("Removed"),
  replaced: t("Replaced by a substitute"),
};

/** @param {Tournament} tournament @param {Entry[]} entries */
export function playersPanel(tournament, entries) {
  const waiting = entries.filter(({ status }) => status === "waiting");
  const others = entries.filter(({ status }) => status !== "waiting");
  const row = (/** @type {Entry} */ entry) => html`
    <div class="row entrant">
      ${lines(html`<bdi>${entry.username}</bdi>`, remarks(tournament, entry))}
      ${hasJoined(entry) && !tournament.finished_at ? removeButton(tournament, entry) : nothing}
    </div>
  `;
  return html`
    <section class="stack" aria-label=${t("Players")}>
      <h2>${t("Players")}</h2>
      ${tournament.status === "running" ? substituting(tournament, entries) : nothing}
      ${rows(others, row, t("Nobody has signed up yet."))}
      ${
        waiting.length
          ? html`<h3>${t("Waiting list")}</h3>
              ${rows(waiting, row, "")}`
          : nothing
      }
    </section>
  `;
}

/** @param {Entry} entry */
const hasJoined = ({ status }) => status === "active" || status === "waiting";

/** @param {Tournament} tournament @param {Entry} entry */
function remarks({ check_in_open, status }, entry) {
  if (!hasJoined(entry)) return WHY_GONE[entry.left_reason ?? ""] ?? t("Withdrawn");
  const checkIn = entry.checked_in
    ? html`<span class="gained">${t("Checked in")}</span>`
    : html`<span class="lost">${t("Not checked in")}</span>`;
  const all = [
    entry.bot_level ? t("A house bot") : check_in_open && checkIn,
    status === "running" && entry.status === "active" && !entry.has_a_place && t("Not seated yet"),
    entry.seed && t("Seed {number}", { number: entry.seed }),
  ];
  return all.filter(Boolean).map((remark, index) => [index ? " · " : "", remark]);
}

/** @param {Tournament} tournament @param {Entry} entry */
function removeButton(tournament, { username, status, has_a_place }) {
  const sentences = [
    has_a_place
      ? t("Any game that they are playing is resigned, and they stand last in their stage.")
      : t("They are taken off the list, and told."),
    t("Only an invitation lets them back."),
  ];
  const question = {
    title: t("Remove {username}?", { username }),
    text: sentences.join(" "),
    yes: t("Remove"),
  };
  const remove = thenReload(async () => {
    await refuseIfMovedOn(tournament);
    await api("DELETE /v1/tournaments/{tournament_id}/members/{username}", {
      tournament_id: tournament.id,
      username,
      if_status: /** @type {"active" | "waiting"} */ (status),
    });
  });
  return button(t("Remove"), () => ask(question, remove), {
    kind: "small quiet",
    label: t("Remove {username}", { username }),
  });
}

/** @param {Tournament} tournament @param {Entry[]} entries */
function substituting({ id, takes_entries, access }, entries) {
  const namesOf = (/** @type {(entry: Entry) => unknown} */ fits) =>
    entries.filter(fits).map(({ username }) => username);
  const players = namesOf((one) => one.has_a_place && one.left_reason !== "replaced");
  const substitutes = namesOf((one) => hasJoined(one) && !one.has_a_place && !one.bot_level);
  if (!substitutes.length)
    return html`<p class="faint">
      ${takes_entries && access === "open" ? t("To substitute a player, first have someone new join. You can then give them the place here.") : t("To substitute a player, first invite someone under Bring players in. Once they have joined, you can give them the place here.")}
    </p>`;
  const question = {
    title: t("Substitute a player?"),
    text: t(
      "The substitute takes over the player's points, and their seat in a running game with a full clock. The player who goes cannot come back.",
    ),
    yes: tc("to bring one in", "Substitute"),
    fields: [
      playerField(t("Who goes"), "username", players),
      playerField(t("Who takes their place"), "substitute", substitutes),
    ],
  };
  const substitute = () =>
    askForRuling(question, (reason, typed) =>
      api(
        "POST /v1/tournaments/{tournament_id}/substitutions",
        { tournament_id: id },
        {
          reason,
          username: playerIn(typed, "username"),
          substitute: playerIn(typed, "substitute"),
        },
      ),
    );
  return html`<div class="actions">${button(t("Substitute a player"), substitute)}</div>`;
}
