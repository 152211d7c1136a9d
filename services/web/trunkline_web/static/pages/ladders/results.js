import { rows } from "../../ui/lists.js";
import { html, nothing } from "../../ui/view.js";
import { ago, ordinal } from "../../ui/words.js";

/** @param {Api["LadderResult"][]} results @param {(result: Api["LadderResult"]) => View} [control] */
export const resultRows = (results, control) =>
  rows(
    results,
    (result) => html`
      <div class="row">
        <a class="lines" href="/games/${result.game_id}">
          ${result.players.toSorted((one, other) => one.rank - other.rank).map(placing)}
          <small>
            ${ago(result.finished_at)}${result.annulled ? `. Annulled: ${result.annulled_reason}` : ""}
          </small>
        </a>
        ${result.annulled ? nothing : control?.(result)}
      </div>
    `,
    "No game has finished yet.",
  );

/** @param {Api["Placing"]} player */
function placing({ rank, username, status, rating_before, rating_after }) {
  const change =
    rating_after === null || rating_before === null ? null : rating_after - rating_before;
  return html`<span>
    ${ordinal(rank)} <b><bdi>${username}</bdi></b> ${status === "playing" ? "" : status}
    ${change === null ? nothing : signed(change)}
  </span>`;
}

/** @param {number} change */
export const signed = (change) =>
  html`<span class=${change < 0 ? "lost" : "gained"}
    >${change < 0 ? "−" : "+"}${Math.abs(change)}</span
  >`;
