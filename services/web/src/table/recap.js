// What has happened since the player's last turn, played back a line at a time.

import { t, tn } from "../ui/messages.js";
import { badge } from "../ui/seats.js";
import { prefersStillness } from "../ui/theme.js";
import { html, keyed, nothing, redraw } from "../ui/view.js";
import { isByHand, storyOf } from "./story.js";

const LINE_SHOWN_FOR = 900;
/** In letters. A longer one is set small, on two rows. */
const LONG_LINE = 38;
const ALL_SHOWN_WITHIN = 3000;

/** @typedef {import("./story.js").Line} Line */

export class Recap {
  /** @type {Map<number, {at: number, delay: number}>} When each line comes on, by its `seq`. */
  #cues = new Map();
  #told = { key: "", story: /** @type {Line[]} */ ([]) };

  /** @param {ShownGame} shown @param {TitleClient} client @param {unknown} map */
  constructor(shown, client, map) {
    this.shown = shown;
    this.client = client;
    this.map = map;
  }

  /** As far as the board has got, since events come before the position that they lead to. */
  get story() {
    const { game, events } = this.shown;
    const key = `${events.length} ${game.last_event_seq}`;
    if (key !== this.#told.key) {
      const known = events.filter(({ seq }) => seq <= game.last_event_seq);
      this.#told = { key, story: storyOf(game, known, this.client, this.map) };
    }
    return this.#told.story;
  }

  /** For a watcher, the last turn. Turns that a plan or a bot played for me are news too. */
  get lines() {
    const { mySeat, events } = this.shown;
    const standing = this.story.filter(({ isUndone }) => !isUndone);
    if (!mySeat)
      return standing.slice(
        Math.max(
          0,
          standing.findLastIndex(({ isTurn }) => isTurn),
        ),
      );
    const isMine = (/** @type {Line} */ line) =>
      line.isTurn && line.seat === mySeat.seat && isByHand(line.events[0]);
    // Going on from a round's scores is an action too, though it has no line.
    const acted = events.findLast((event) => event.seq === mySeat.last_turn_seq && isByHand(event));
    const since = Math.max(acted?.seq ?? 0, standing.findLast(isMine)?.seq ?? 0);
    return standing.filter(({ seq }) => seq > since);
  }

  /** @returns {Moment<unknown>["news"]} */
  get news() {
    const { lines } = this;
    this.#cue(lines);
    return lines.flatMap(({ seq, events }) =>
      events.map((event) => ({ event, delay: this.#cues.get(seq)?.delay ?? 0 })),
    );
  }

  /** @param {() => unknown} [openLog] */
  view(openLog) {
    const { lines } = this;
    this.#cue(lines);
    const onStage = lines.filter(({ seq }) => (this.#cues.get(seq)?.at ?? 0) <= performance.now());
    const line =
      onStage.at(-1) ?? this.story.findLast((one) => !one.isUndone && !lines.includes(one));
    return html`
      <button class="ticker" ?disabled=${!openLog} @click=${openLog}>
        <span class="unseen">${t("The latest move:")}</span>
        ${
          line
            ? keyed(
                line.seq,
                html`<span class="line ${line.text.length > LONG_LINE ? "long" : ""}">
                  ${line.seat === null ? nothing : badge(line.seat)}<span>${line.text}</span>
                </span>`,
              )
            : nothing
        }
        ${openLog && onStage.length > 1 ? html`<small>${tn("+{count} more", "+{count} more", onStage.length - 1)}</small>` : nothing}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${lines.map(({ text }) => html`<span>${text} </span>`)}
      </p>
    `;
  }

  /** @param {Line[]} lines */
  #cue(lines) {
    const fresh = lines.filter(({ seq }) => !this.#cues.has(seq));
    const gap = prefersStillness() ? 0 : Math.min(LINE_SHOWN_FOR, ALL_SHOWN_WITHIN / lines.length);
    const now = performance.now();
    let at = Math.max(now - gap, ...lines.map(({ seq }) => this.#cues.get(seq)?.at ?? -Infinity));
    for (const { seq } of fresh) {
      at += gap;
      this.#cues.set(seq, { at, delay: Math.round(at - now) });
      if (at > now) setTimeout(redraw, at - now + 1);
    }
  }
}
