// A game on the screen, with its log, chat and plan. The SDK keeps the game itself in step.

import { coalescing, LiveGame as GameInStep } from "trunkline-client";
import { markInterrupted } from "../api/interruptions.js";
import { everyItem } from "../api/listing.js";
import { news } from "../api/news.js";
import { forgetLostTurn, outbox } from "../api/outbox.js";
import { Refusal } from "../api/refusals.js";
import { api, connection, persistently } from "../api/requests.js";
import { reload } from "../ui/router.js";
import { redraw } from "../ui/view.js";
import { Drafts } from "./drafts.js";
import { ShownGame } from "./shown-game.js";

const EVENTS_LOADED = 300;

export class LiveGame extends ShownGame {
  /** @type {Api["ChatMessage"][]} */
  #messages = [];
  /** @type {Set<string>} Kept, since a reply that holds one may still be on its way. */
  #removedMessages = new Set();
  #inStep = new GameInStep(connection, this.game, outbox, {
    signal: this.signal,
    onEvent: (event) => this.#hear(event),
    onResume: () => this.#refreshPlan(),
    alsoFetch: async () => {
      if (this.plan.status !== "none") await this.#refreshPlan();
      await this.#fetchSecrets();
      redraw();
    },
  });
  refresh = this.#inStep.refresh;

  /** @param {Game} game @param {AbortSignal} signal */
  static async open(game, signal) {
    const live = new LiveGame(game, [], signal, new Drafts(game.id));
    [live.events] = await Promise.all([
      latestEvents(game.id, game.last_event_seq),
      live.isPlaying && live.#fetchPlan(),
      live.hasCompany && live.fetchMessages(),
      live.#fetchSecrets(),
    ]);
    live.#inStep.subscribe(() => live.#mirror());
    await live.#inStep.start();
    // A plan is a secret, so no event tells that it has stopped.
    news.whenToldOf(game.id, live.#refreshPlan, signal);
    return live;
  }

  get messages() {
    return this.#messages.filter(({ id }) => !this.#removedMessages.has(id));
  }

  /** @param {Action[]} actions */
  async sendTurn(actions) {
    if (this.isSending) return;
    forgetLostTurn(this.game.id);
    await this.#inStep.play(actions);
  }

  /** @param {Game} game */
  accept(game) {
    this.#inStep.accept(game);
  }

  /** @param {Api["PlanStep"][]} steps */
  async setPlan(steps) {
    this.plan = await api("PUT /v1/games/{game_id}/plan", this.where, { steps });
    // The worker may have played some of it already, or an older copy may be on its way.
    this.refresh();
  }

  #refreshPlan = this.#inBackground(async () => {
    if (this.isPlaying) await this.#fetchPlan();
  });

  fetchMessages = this.#inBackground(async () => {
    const query = { ...this.where, after: this.#messages.at(-1)?.id };
    this.#messages.push(...(await everyItem("GET /v1/games/{game_id}/messages", query, 1000)));
  });

  async #fetchPlan() {
    this.plan = await api("GET /v1/games/{game_id}/plan", this.where);
  }

  async #fetchSecrets() {
    const { status, state, version, sealed } = this.game;
    if (this.secrets || !state || status === "running" || sealed) return;
    const where = { ...this.where, version };
    this.secrets = (await api("GET /v1/games/{game_id}/versions/{version}", where)).secrets;
  }

  #mirror() {
    const { game, isSending, isConnected, error } = this.#inStep;
    this.isSending = isSending;
    if (game !== this.game) super.accept(game);
    markInterrupted(this, !isConnected && !error && !this.signal.aborted);
    if (error instanceof Refusal && !this.signal.aborted) reload();
    else if (error) ignoreUnlessBug(error);
  }

  /** @param {GameEvent} event */
  #hear(event) {
    // Those that this page had from after the backup never happened.
    if (event.type === "game_restored") return reload();
    // A substitute has my seat, so nothing that was mine may stay on the page.
    if (event.type === "seat_moved" && event.seat === this.game.you) return reload();
    this.events.push(event);
    for (const listener of this.listeners) listener(event);
    if (event.type === "message_sent" && this.mySeat) this.fetchMessages();
    if (event.type === "message_removed") this.#removedMessages.add(event.data.message_id);
    redraw();
  }

  /** @param {() => Promise<void>} work */
  #inBackground(work) {
    return coalescing(() => persistently(work, this.signal).then(redraw, ignoreUnlessBug));
  }
}

/** @param {string} game_id @param {number} through @returns {Promise<GameEvent[]>} */
async function latestEvents(game_id, through) {
  const after = String(Math.max(0, through - EVENTS_LOADED));
  const query = { game_id, after, limit: EVENTS_LOADED };
  const { items } = await api("GET /v1/games/{game_id}/events", query);
  const known = items.filter(({ seq }) => seq <= through);
  const [first] = known;
  // A restore skips numbers, so the events before it are further back.
  if (first?.type !== "game_restored") return known;
  return [...(await latestEvents(game_id, first.data.last_seq)), ...known];
}

/** A refusal here means that the game has moved on or gone, which its stream shows. @param {unknown} error */
export function ignoreUnlessBug(error) {
  if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
}
