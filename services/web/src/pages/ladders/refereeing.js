// The organiser's rulings on a ladder's running games.

import { api } from "../../api/requests.js";
import { button, moreButton } from "../../ui/buttons.js";
import { input } from "../../ui/forms.js";
import { rows } from "../../ui/lists.js";
import { t, tc } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { listed } from "../../ui/words.js";
import { askForRuling, playerField, playerIn, reseatButton } from "../competitions/rulings.js";
import {
  howItStands,
  peoplePlaying,
  rulingsInPlay,
  unfoldingRow,
  watchLink,
} from "../competitions/running-games.js";
import { chatButton } from "../competitions/table-talk.js";

/** @param {Ladder} ladder @param {import("../../api/listing.js").Listing<Game>} games */
export const gamesInPlay = (ladder, games) =>
  games.items.length
    ? html`<section class="stack" aria-label=${t("In play")}>
        <div>
          <h2>${t("In play")}</h2>
          <p class="faint">${t("Tap a game to make a ruling.")}</p>
        </div>
        ${rows(games.items, (game) => row(ladder, game), "")} ${moreButton(games)}
      </section>`
    : nothing;

/** @param {Ladder} competition @param {Game} game */
function row(competition, game) {
  const seated = game.seats.map(({ username }) => username ?? "");
  const [name, arePaused] = [listed(seated), game.clocks_paused];
  const ruled = { competition, game_id: game.id, name, seated, people: peoplePlaying(game) };
  return unfoldingRow({ title: name, notes: [howItStands(game)], arePaused }, [
    rulingsInPlay(ruled, arePaused),
    substituteButton(ruled),
    competition.archived_at ? nothing : reseatButton(ruled),
    chatButton(competition, game.id),
    watchLink(game.id),
  ]);
}

/** @param {import("../competitions/rulings.js").Case} game */
function substituteButton({ competition, game_id, people }) {
  const question = {
    title: t("Substitute a player?"),
    text: t(
      "Another member finishes the game, with a full clock. It then moves the rating of neither of the two, and nobody's place on a challenge ladder.",
    ),
    yes: tc("to bring one in", "Substitute"),
    fields: [
      playerField(t("Who goes"), "username", people),
      input(t("The member who takes their seat"), "substitute"),
    ],
  };
  return button(question.yes, () =>
    askForRuling(question, (reason, entries) =>
      api(
        "POST /v1/ladders/{ladder_id}/games/{game_id}/substitute",
        { ladder_id: competition.id, game_id },
        { reason, username: playerIn(entries, "username"), substitute: entries.text("substitute") },
      ),
    ),
  );
}
