// A game on the screen, kept in step with the server.

import { coalescing } from "../api/coalescing.js";
import { everyItem } from "../api/listing.js";
import { news } from "../api/news.js";
import { deliveryTo, forgetLostTurn, postTurn } from "../api/outbox.js";
import { Refusal } from "../api/refusals.js";
import { api, persistently, send } from "../api/requests.js";
import { follow } from "../api/streams.js";
import { reload } from "../ui/router.js";
import { redraw } from "../ui/view.js";
import { Drafts } from "./drafts.js";
import { ShownGame } from "./shown-game.js";

const EVENTS_LOADED = 300;
/** They change the game's clocks, seats or result, though no turn is played. */
const CHANGE_THE_GAME = ["game_unsealed", "organiser_ruled", "seat_moved"];

export class LiveGame extends ShownGame {
  /** @type {Api["ChatMessage"][]} */
  #messages = [];
  /** @type {Set<string>} Kept, since a reply that holds one may still be on its way. */
  #removedMessages = new Set();

  /** @param {Game} game @param {AbortSignal} signal */
  static async open(game, signal) {
    const live = new LiveGame(game, [], signal, new Drafts(game.id));
    [live.events] = await Promise.all([
      latestEvents(game.id, game.last_event_seq),
      live.isPlaying && live.#fetchPlan(),
      live.hasCompany && live.fetchMessages(),
      live.#fetchSecrets(),
    ]);
    live.#follow();
    // A plan is a secret, so no event tells that it has stopped.
    news.whenToldOf(game.id, live.#refreshPlan, signal);
    live.#waitFor(deliveryTo(game.id)).catch(ignoreUnlessBug);
    return live;
  }

  get messages() {
    return this.#messages.filter(({ id }) => !this.#removedMessages.has(id));
  }

  /** @param {Action[]} actions */
  async sendTurn(actions) {
    if (this.isSending) return;
    forgetLostTurn(this.game.id);
    await this.#waitFor(postTurn(this.game.id, { version: this.game.version, actions }));
  }

  /** @param {Api["PlanStep"][]} steps */
  async setPlan(steps) {
    this.plan = await api("PUT /v1/games/{game_id}/plan", this.where, { steps });
    // The worker may have played some of it already, or an older copy may be on its way.
    this.refresh();
  }

  refresh = this.#inBackground(async () => {
    this.accept(await api("GET /v1/games/{game_id}", this.where));
    if (this.plan.status !== "none") await this.#refreshPlan();
    await this.#fetchSecrets();
  });

  #refreshPlan = this.#inBackground(async () => {
    if (this.isPlaying) await this.#fetchPlan();
  });

  fetchMessages = this.#inBackground(async () => {
    const query = { ...this.where, after: this.#messages.at(-1)?.id };
    this.#messages.push(...(await everyItem("GET /v1/games/{game_id}/messages", query, 1000)));
  });

  /** @param {Promise<Game> | undefined} delivery */
  async #waitFor(delivery) {
    if (!delivery) return;
    this.isSending = true;
    try {
      this.accept(await delivery);
    } catch (error) {
      if (error instanceof Refusal) await this.refresh();
      throw error;
    } finally {
      this.isSending = false;
      redraw();
    }
  }

  async #fetchPlan() {
    this.plan = await api("GET /v1/games/{game_id}/plan", this.where);
  }

  async #fetchSecrets() {
    const { status, state, version, sealed } = this.game;
    if (this.secrets || !state || status === "running" || sealed) return;
    const where = { ...this.where, version };
    this.secrets = (await api("GET /v1/games/{game_id}/versions/{version}", where)).secrets;
  }

  #follow() {
    const follower = {
      connect: (/** @type {string} */ after, /** @type {AbortSignal} */ signal) =>
        send("GET /v1/games/{game_id}/stream", { ...this.where, after }, signal),
      onItem: (/** @type {GameEvent} */ event) => {
        // Those that this page had from after the backup never happened.
        if (event.type === "game_restored") return reload();
        // A substitute has my seat, so nothing that was mine may stay on the page.
        if (event.type === "seat_moved" && event.seat === this.game.you) return reload();
        this.events.push(event);
        for (const listener of this.listeners) listener(event);
        if (event.type === "message_sent" && this.mySeat) this.fetchMessages();
        if (event.type === "message_removed") this.#removedMessages.add(event.data.message_id);
        const isNews =
          event.seq > this.game.last_event_seq || event.afterwards?.status !== "running";
        if ((event.afterwards && isNews) || CHANGE_THE_GAME.includes(event.type)) this.refresh();
        redraw();
      },
      onResume: () => Promise.all([this.refresh(), this.#refreshPlan()]),
      onRefusal: reload,
    };
    follow(follower, String(this.game.last_event_seq), this.signal);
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
