// A scored round: who lacked what, and the score track.

import { letterOf, nameOf, seatLabel } from "../../ui/seats.js";
import { html, nothing, redraw, svg } from "../../ui/view.js";
import { plural } from "../../ui/words.js";
import { cityNames } from "./hands.js";
import { edgeId } from "./lattice.js";
import { reachedFrom } from "./network.js";

const TRACK = { width: 340, margin: 14, lane: 15 };

/**
 * @param {import("./lattice.js").Lattice} lattice
 * @param {Game} game
 * @param {Api["TransAmericaView"]} state
 * @param {{seat: number | null}} [singled] Whose cities and missing rails the board shows alone.
 */
export function roundSummary(lattice, game, state, singled) {
  const round = state.last_round;
  if (!round) return nothing;
  const track = new Set(round.rails.map(({ edge }) => edgeId(edge)));
  const single = (/** @type {number} */ seat) => {
    if (singled) singled.seat = singled.seat === seat ? null : seat;
    redraw();
  };
  return html`
    <section class="round-end" aria-label="Round ${round.round}">
      ${scoreTrack(game, state, round.points_lost)}
      ${round.points_lost.map(
        (lost, seat) => html`
          <button
            ?disabled=${!singled}
            aria-pressed=${singled?.seat === seat}
            @click=${() => single(seat)}
          >
            ${seatLabel(game, seat)}
            <b class=${lost ? "lost" : "gained"}
              >${lost ? `Lost ${plural(lost, "point")}` : "All joined"}</b
            >
            ${cityNames(lattice, round.cities[seat], reachedFrom(lattice, track, round.markers[seat]))}
          </button>
        `,
      )}
    </section>
  `;
}

/** @param {Game} game @param {Api["TransAmericaView"]} state @param {number[]} lost */
function scoreTrack(game, { scores, ending_score }, lost) {
  const top = game.options.title === "transamerica" ? game.options.starting_points : 0;
  const bottom = Math.min(0, ...scores);
  const xOf = (/** @type {number} */ score) =>
    TRACK.margin + ((top - score) / (top - bottom)) * (TRACK.width - 2 * TRACK.margin);
  const every = Math.ceil((top - bottom) / 17);
  const marks = Array.from({ length: top - bottom + 1 }, (_, index) => bottom + index);
  const floor = TRACK.lane * scores.length + 8;
  const spoken = scores.map((score, seat) => `${nameOf(game, seat)} ${score}`).join(", ");
  return html`
    <svg
      class="score-track"
      viewBox="0 0 ${TRACK.width} ${floor + 15}"
      role="img"
      aria-label="Scores: ${spoken}. The game ends at ${ending_score}."
    >
      <rect
        class="out"
        x=${xOf(ending_score)}
        width=${TRACK.width - xOf(ending_score)}
        height=${floor}
      />
      <path class="buffers" d="M${xOf(ending_score)} 0V${floor}" />
      ${marks
        .filter((score) => score % every === 0)
        .map(
          (score) => svg`
            <path class="mark" d="M${xOf(score)} 0V${floor}" />
            <text class="figure" x=${xOf(score)} y=${floor + 8}>${score}</text>
          `,
        )}
      ${scores.map((score, seat) => {
        const y = TRACK.lane * seat + 11;
        return svg`<g class="tag seat-${seat}">
          <path class="slide" d="M${xOf(score + lost[seat])} ${y}H${xOf(score)}" />
          <circle cx=${xOf(score)} cy=${y} r="8" /><text x=${xOf(score)} y=${y}>${letterOf(seat)}</text>
        </g>`;
      })}
    </svg>
  `;
}
