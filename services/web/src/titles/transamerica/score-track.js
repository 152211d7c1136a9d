import { t } from "../../ui/messages.js";
import { letterOf, nameOf } from "../../ui/seats.js";
import { html, svg } from "../../ui/view.js";

const TRACK = { width: 340, margin: 14, lane: 15 };

/** @param {Game} game @param {Api["TransAmericaView"]} state @param {number[]} lost */
export function scoreTrack(game, { scores, ending_score }, lost) {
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
      aria-label=${t("Scores: {scores}. The game ends at {end}.", { scores: spoken, end: ending_score })}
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
        return svg`<g class="token seat-${seat}">
          <path class="slide" d="M${xOf(score + lost[seat])} ${y}H${xOf(score)}" />
          <circle cx=${xOf(score)} cy=${y} r="8" /><text x=${xOf(score)} y=${y}>${letterOf(seat)}</text>
        </g>`;
      })}
    </svg>
  `;
}
