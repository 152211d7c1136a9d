// Going back over a game, turn by turn.

import { coalescing } from "../api/coalescing.js";
import { everyItem } from "../api/listing.js";
import { api, pause, persistently } from "../api/requests.js";
import { board } from "../board/game-board.js";
import { iconButton } from "../ui/buttons.js";
import { html, live, redraw } from "../ui/view.js";
import { tableBar } from "./frame.js";
import { inSentences } from "./log.js";
import { players } from "./players.js";
import { Review } from "./review.js";
import { setUp } from "./setting-up.js";

const TURN_SHOWN_FOR = 900;

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openReplay({ params, signal }) {
  const where = { game_id: params.id };
  const game = await api("GET /v1/games/{game_id}", where);
  const positionAt = (/** @type {number} */ version) =>
    api("GET /v1/games/{game_id}/versions/{version}", { ...where, version });
  const [{ title, client, map }, events, first] = await Promise.all([
    setUp(game),
    everyItem("GET /v1/games/{game_id}/events", where, 1000),
    positionAt(1),
  ]);
  const seen = new Map([[1, first]]);
  let [wanted, position] = [1, first];
  /** @type {object | null} Each run has its own, so that a stopped one cannot go on. */
  let playing = null;

  // A dragged slider asks for many positions, of which only the latest is fetched.
  const catchUp = coalescing(async () => {
    const version = wanted;
    position = seen.get(version) ?? (await persistently(() => positionAt(version), signal));
    seen.set(version, position);
    redraw();
  });

  /** @param {number} version */
  function show(version) {
    wanted = Math.max(1, Math.min(game.version, version));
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

  const review = new Review(game, signal, stopAt, (action) => client.actionInWords(map, action));

  const controls = () => html`
    <div class="transport">
      ${iconButton("chevron-left", "Previous turn", () => stopAt(wanted - 1))}
      ${
        playing
          ? iconButton("pause", "Pause", () => stopAt(wanted))
          : iconButton("play", "Play", () => void playOn())
      }
      ${iconButton("chevron-right", "Next turn", () => stopAt(wanted + 1))}
      <input
        type="range"
        aria-label="Turn"
        min="1"
        max=${game.version}
        .value=${live(String(wanted))}
        @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => stopAt(+target.value)}
      />
      <small>${wanted} of ${game.version}</small>
    </div>
  `;

  function view() {
    const { state, secrets, version, waiting_on } = position;
    const news = events.filter((event) => event.version === version);
    const moment = { game, state, secrets, news, advice: review.adviceAt(version) };
    const sentences = inSentences(game, news, client, map).map(({ text }) => text);
    return html`
      <div class="table replay">
        ${tableBar(`/games/${game.id}`, "Back to the game", title, game, null)}
        ${players(game, state, waiting_on, client)} ${board(client.scene(map, moment))}
        <section class="dock" aria-label="Replay">
          ${controls()}
          <p class="caption" aria-live=${playing ? "off" : "polite"}>${sentences.join(" ")}</p>
          ${review.view(version)} ${client.details(map, moment)}
        </section>
      </div>
    `;
  }

  return { title: `Replay of ${title.name}`, fullScreen: true, view };
}
