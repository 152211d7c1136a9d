// One player's chance of winning through a game. Each went by what they saw, so each has a line.

import { clamp } from "../board/geometry.js";
import { button } from "../ui/buttons.js";
import { t } from "../ui/messages.js";
import { badge, nameOf } from "../ui/seats.js";
import { html, live, nothing, svg } from "../ui/view.js";
import { chance, percent } from "../ui/words.js";

// In pixels. A tap this near to a costly turn means that turn.
const PULL_OF_A_MARK = 12;

export class ChanceGraph {
  /** @param {Game} game @param {Api["PlayerReview"][]} players The first is shown first. @param {(version: number) => void} show */
  constructor(game, players, show) {
    this.game = game;
    this.players = players.filter(({ chances }) => chances.length > 1);
    this.show = show;
    this.seat = this.players[0]?.seat;
  }

  /** @param {number} seat */
  turnTo(seat) {
    if (this.players.some((player) => player.seat === seat)) this.seat = seat;
  }

  /** @param {number} version */
  view(version) {
    const player = this.players.find(({ seat }) => seat === this.seat);
    if (!player) return nothing;
    const { seat, chances } = player;
    const place = chances.findLastIndex((point) => point.version <= version);
    const now = chances[Math.max(0, place)];
    const reading = t("Turn {number}: {chance} to win", {
      number: now.version,
      chance: chance(now.win_chance),
    });
    const step = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      this.show(chances[+target.value].version);
    const point = (/** @type {PointerEvent} */ event) => this.#point(event, player);
    return html`<figure class="chance-graph seat-${seat}">
      <figcaption>
        <span>${reading}</span>
        ${this.players.map((other) => this.#choice(other.seat))}
      </figcaption>
      <div class="scale" aria-hidden="true">
        ${[1, 0.5, 0].map((share) => html`<span>${percent(share)}</span>`)}
      </div>
      <div class="plot" @pointerdown=${point} @pointermove=${point}>
        ${drawing(player, Math.max(0, place))}
        <input
          type="range"
          aria-label=${t("Chance to win, turn by turn: {name}", { name: nameOf(this.game, seat) })}
          aria-valuetext=${reading}
          max=${chances.length - 1}
          .value=${live(String(Math.max(0, place)))}
          @input=${step}
        />
      </div>
    </figure>`;
  }

  /** @param {number} seat */
  #choice(seat) {
    return button(badge(seat), () => this.turnTo(seat), {
      kind: "quiet",
      label: t("Show the graph of: {name}", { name: nameOf(this.game, seat) }),
      pressed: seat === this.seat,
    });
  }

  /** @param {PointerEvent} event @param {Api["PlayerReview"]} player */
  #point({ buttons, clientX, currentTarget, type }, player) {
    if (!buttons) return;
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const last = player.chances.length - 1;
    const at = clamp((clientX - left) / width, 0, 1) * last;
    const pull = type === "pointerdown" ? (PULL_OF_A_MARK * last) / width : 0;
    const [marked] = costlyPlaces(player)
      .filter((place) => Math.abs(place - at) < pull)
      .sort((one, other) => Math.abs(one - at) - Math.abs(other - at));
    this.show(player.chances[marked ?? Math.round(at)].version);
  }
}

/** @param {Api["PlayerReview"]} player */
const costlyPlaces = ({ chances, costliest }) =>
  costliest.map((turn) => chances.findIndex(({ version }) => version === turn.version));

/** It is stretched to fit, so its dots are the round ends of lines. @param {Api["PlayerReview"]} player @param {number} shown */
function drawing(player, shown) {
  const spots = player.chances.map(
    ({ win_chance }, place) => `${place},${(100 * (1 - win_chance)).toFixed(1)}`,
  );
  const last = spots.length - 1;
  const dots = (/** @type {number[]} */ places) => places.map((at) => `M${spots[at]}h0`).join("");
  const lines = {
    area: `M0,100L${spots.join("L")}V100Z`,
    even: `M0,50H${last}`,
    cursor: `M${shown},0V100`,
    trace: `M${spots.join("L")}`,
    costly: dots(costlyPlaces(player)),
    now: dots([shown]),
  };
  return html`<svg viewBox="0 0 ${last} 100" preserveAspectRatio="none" aria-hidden="true">
    ${Object.entries(lines).map(([kind, path]) => svg`<path class="graph-${kind}" d=${path} />`)}
  </svg>`;
}
