// A scored round: what each player lost, and for one of them at a time, why.

import { button, pictured } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { t, tc } from "../../ui/messages.js";
import { badge, nameOf } from "../../ui/seats.js";
import { html, nothing } from "../../ui/view.js";
import { judgedCities } from "./hands.js";
import { edgeId } from "./lattice.js";
import { reachedFrom } from "./network.js";
import { scoreTrack } from "./score-track.js";
import { lossInWords } from "./words.js";

/**
 * @param {import("./lattice.js").Lattice} lattice
 * @param {Game} game
 * @param {Api["TransAmericaView"]} state
 * @param {number} shown The seat whose cities and missing rails the board shows.
 * @param {(seat: number) => unknown} [show]
 */
export function roundSummary(lattice, game, state, shown, show) {
  const round = state.last_round;
  if (!round) return nothing;
  const track = new Set(round.rails.map(({ edge }) => edgeId(edge)));
  const losses = round.points_lost.map((lost, seat) => {
    const label = lossInWords(game, seat, lost);
    const face = [
      badge(seat),
      html`<b class=${lost ? "lost" : "gained"}>${lost ? `−${lost}` : icon("check")}</b>`,
    ];
    return button(pictured(face, label), () => show?.(seat), {
      kind: "loss",
      pressed: seat === shown,
      disabled: !show,
    });
  });
  // Cities count as joined to each other, wherever the marker of one who has lost nothing is.
  const start = round.points_lost[shown]
    ? round.markers[shown]
    : lattice.citiesOf(round.cities[shown])[0].point;
  return html`
    <section
      class="round-end"
      aria-label=${tc("of TransAmerica", "Round {round}", { round: round.round })}
    >
      <div class="losses">${losses}</div>
      <p class="sum" role="status">
        <b><bdi>${nameOf(game, shown)}</bdi></b> ${sum(round.completions[shown].map(lattice.edge))}
      </p>
      ${judgedCities(lattice, round.cities[shown], reachedFrom(lattice, track, start))}
      ${scoreTrack(game, state, round.points_lost)}
    </section>
  `;
}

/** With the same signs as on the board. @param {import("./lattice.js").Edge[]} missing */
function sum(missing) {
  if (!missing.length) return html`<span>${t("No rail is missing.")}</span>`;
  const terms = [1, 2].flatMap((cost) => {
    const count = missing.filter((edge) => edge.cost === cost).length;
    return count
      ? html`${count} × <span class="coin ${cost > 1 ? "costly" : ""}">${cost}</span>`
      : [];
  });
  const total = missing.reduce((sum, { cost }) => sum + cost, 0);
  return html`<span>
    ${t("Missing rails:")} ${terms[0]} ${terms[1] ? html`+ ${terms[1]}` : nothing} = <b>${total}</b>
  </span>`;
}
