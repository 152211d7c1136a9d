import { playerPage } from "../../api/addresses.js";
import { rows } from "../../ui/lists.js";
import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { portion, readPortion, showMore } from "./reading.js";
import { isMe } from "./words.js";

/** @type {Record<string, string>} */
const DEPARTURES = {
  asked: t("withdrawn"),
  no_show: t("did not turn up"),
  not_checked_in: t("did not check in"),
  removed: t("removed"),
  replaced: t("replaced"),
  suspended: t("withdrawn"),
};

/** @type {import("./tournament.js").Reader} */
export async function readPlayers({ id, progress, check_in_open }) {
  const entries = await readPortion("GET /v1/tournaments/{tournament_id}/members", {
    tournament_id: id,
  });
  const shown = entries.slice(0, portion);
  const row = (/** @type {Api["TournamentEntry"]} */ entry) => {
    const remarks = [
      isMe(entry) && t("you"),
      entry.bot_level && t("a house bot"),
      entry.seed && t("seed {seed}", { seed: entry.seed }),
      entry.status === "waiting" && t("on the waiting list"),
      entry.left_reason && DEPARTURES[entry.left_reason],
    ];
    return html`
      <a class="row" href=${playerPage(entry.username)}>
        <span class="lines"
          ><b><bdi>${entry.username}</bdi></b
          ><small>${remarks.filter(Boolean).join(", ")}</small></span
        >
        ${check_in_open && entry.checked_in ? html`<span class="pill gained">${t("checked in")}</span>` : nothing}
      </a>
    `;
  };
  return {
    file: progress ? "standings.csv" : undefined,
    view: () => html`
      <h2 class="on-paper">${t("Players")}</h2>
      ${rows(shown, row, t("Nobody has joined yet."))} ${showMore(entries.length > shown.length)}
    `,
  };
}
