import { rows } from "../../ui/lists.js";
import { t } from "../../ui/messages.js";
import { howLeft } from "../../ui/seats.js";
import { html, nothing } from "../../ui/view.js";
import { ago, ordinal } from "../../ui/words.js";

/** @param {Api["LadderResult"][]} results @param {(result: Api["LadderResult"]) => View} [control] */
export const resultRows = (results, control) =>
  rows(
    results,
    (result) => html`
      <div class="row">
        <a class="lines" href="/games/${result.game_id}">
          ${result.players.toSorted((one, other) => one.rank - other.rank).map((player) => placing(player, result))}
          <small>${[ago(result.finished_at), remark(result)].filter(Boolean).join(" · ")}</small>
        </a>
        ${result.annulled ? nothing : control?.(result)}
      </div>
    `,
    t("No game has finished yet."),
  );

/** @param {Api["LadderResult"]} result */
function remark({ annulled, annulled_reason, correction_reason, reason }) {
  if (annulled) return t("Annulled: {reason}", { reason: annulled_reason ?? "" });
  if (correction_reason) return t("Corrected: {reason}", { reason: correction_reason });
  return reason === "cancelled" ? t("Cancelled, so only leaving counts") : "";
}

/** @param {Api["Placing"]} player @param {Api["LadderResult"]} result */
function placing({ rank, username, status, rating_before, rating_after }, { annulled, reason }) {
  const change =
    rating_after === null || rating_before === null ? null : rating_after - rating_before;
  return html`<span>
    ${annulled || reason === "cancelled" ? "" : ordinal(rank)}
    <b><bdi>${username}</bdi></b> ${howLeft({ status })}
    ${change === null ? nothing : signed(change)}
  </span>`;
}

/** @param {number} change */
export const signed = (change) =>
  html`<span class=${change < 0 ? "lost" : "gained"}
    >${change < 0 ? "−" : "+"}${Math.abs(change)}</span
  >`;
