// Going back over a game, turn by turn.

import { coalescing } from "trunkline-client";
import { everyItem } from "../api/listing.js";
import { api, pause, persistently } from "../api/requests.js";
import { account } from "../api/session.js";
import { clamp } from "../board/geometry.js";
import { board } from "../board/game-board.js";
import { mapName, shortName } from "../titles/describing.js";
import { iconButton } from "../ui/buttons.js";
import { t, tc } from "../ui/messages.js";
import { html, live, nothing, redraw, timeless } from "../ui/view.js";
import { tableBar } from "./frame.js";
import { ignoreUnlessBug } from "./live-game.js";
import { players } from "./players.js";
import { Review } from "./review.js";
import { setUp } from "./setting-up.js";
import { storyOf } from "./story.js";

const TURN_SHOWN_FOR = 900;
// Safari refuses more than 100 changes of address in 30 seconds.
const ADDRESS_CHANGED_EVERY = 400;

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openReplay(visit) {
  const where = { game_id: visit.params.id };
  const game = await api("GET /v1/games/{game_id}", where);
  async function load() {
    const allEvents = everyItem("GET /v1/games/{game_id}/events", where, 1000);
    const [setting, events] = await Promise.all([setUp(game), allEvents]);
    return { ...setting, events };
  }
  const positionAt = (/** @type {number} */ version) =>
    api("GET /v1/games/{game_id}/versions/{version}", { ...where, version });
  /** @type {Replayable["back"]} */
  const back = [`/games/${game.id}`, t("Back to the game")];
  return replayOf({ game, isOnTheServer: true, back, load, positionAt }, visit);
}

/** @param {Replayable} source @param {Visit} visit @returns {Promise<Page>} */
export async function replayOf({ game, isOnTheServer, back, load, positionAt }, { query, signal }) {
  const start = clamp(Math.trunc(Number(query.get("turn"))) || 1, 1, game.version);
  const [{ title, client, map, events }, first] = await Promise.all([load(), positionAt(start)]);
  const seen = new Map([[start, first]]);
  const story = storyOf(game, events, client, map);
  let [wanted, position] = [start, first];
  /** @type {object | null} Each run has its own, so that a stopped one cannot go on. */
  let playing = null;

  // A dragged slider asks for many positions, of which only the latest is fetched.
  const catchUp = coalescing(async () => {
    const version = wanted;
    position = seen.get(version) ?? (await persistently(() => positionAt(version), signal));
    seen.set(version, position);
    redraw();
  });

  /** In the address, for a reload or a link. */
  const keepPlace = coalescing(async () => {
    const place = `?turn=${wanted}${review.isAskedFor ? "&review" : ""}`;
    if (!signal.aborted) history.replaceState(history.state, "", place);
    await pause(ADDRESS_CHANGED_EVERY);
  });

  /** @param {number} version */
  function show(version) {
    wanted = clamp(version, 1, game.version);
    keepPlace();
    redraw();
    return catchUp().catch((error) => signal.aborted || Promise.reject(error));
  }

  /** @param {number} version */
  function stopAt(version) {
    playing = null;
    show(version);
  }

  async function playOn() {
    const run = (playing = {});
    if (wanted === game.version) wanted = 0;
    while (playing === run && wanted < game.version && !signal.aborted) {
      await show(wanted + 1);
      await pause(TURN_SHOWN_FOR);
    }
    if (playing === run) playing = null;
    redraw();
  }

  /** @type {Review} */
  const review = new Review(game, signal, stopAt, (actions) => client.turnInWords(map, actions));
  if (isOnTheServer && query.has("review") && account() && !game.sealed)
    review.ask().catch(ignoreUnlessBug);

  const controls = () => html`
    <div class="actions transport">
      ${iconButton("chevron-left", t("Previous turn"), () => stopAt(wanted - 1), { repeats: true })}
      ${
        playing
          ? iconButton("pause", tc("replay", "Pause"), () => stopAt(wanted))
          : iconButton("play", tc("replay", "Play"), () => void playOn())
      }
      ${iconButton("chevron-right", t("Next turn"), () => stopAt(wanted + 1), { repeats: true })}
      <input
        type="range"
        aria-label=${t("Turn")}
        min="1"
        max=${game.version}
        .value=${live(String(wanted))}
        @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => stopAt(+target.value)}
      />
      <small>${t("{number} of {total}", { number: wanted, total: game.version })}</small>
    </div>
  `;

  /** Nobody has left before they did. @param {number} version @returns {Game} */
  function asItStood(version) {
    const leftLater = events.filter(
      (event) => ["resigned", "forfeited"].includes(event.type) && event.version > version,
    );
    const seats = game.seats.map((seat) =>
      leftLater.some((event) => event.seat === seat.seat)
        ? { ...seat, status: /** @type {const} */ ("playing") }
        : seat,
    );
    return { ...game, seats };
  }

  function view() {
    const { state, secrets, version, waiting_on } = position;
    const verdict = review.turnAt(version);
    const lines = verdict ? [] : story.filter((line) => line.events[0].version === version);
    const news = lines.flatMap((line) => line.events.map((event) => ({ event, delay: 0 })));
    const moment = { game, state, secrets, news, verdict };
    const caption = html`<p class="caption" aria-live=${playing ? "off" : "polite"}>
      ${lines.map(({ text, isUndone }) => (isUndone ? t("{turn} It was taken back later.", { turn: text }) : text)).join(" ")}
    </p>`;
    return html`
      <div class="table replay" data-version=${version}>
        ${tableBar(...back, shortName(title), mapName(title, game), null)}
        ${players(asItStood(version), state, waiting_on, client)}
        ${timeless(() => board(client.scene(map, moment)))}
        <section class="dock" aria-label=${t("Replay")}>
          ${review.graph?.view(version)} ${verdict ? review.verdict(version) : caption}
          <div class="more">
            ${review.secondTry(version)} ${isOnTheServer ? review.view(version) : nothing}
            ${client.details(map, moment)}
          </div>
          ${controls()}
        </section>
      </div>
    `;
  }

  return { title: t("Replay of {title}", { title: title.name }), fullScreen: true, view };
}
