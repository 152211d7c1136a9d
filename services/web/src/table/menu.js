// A game's particulars, and the things that a player seldom does.

import { playerPage } from "../api/addresses.js";
import { api } from "../api/requests.js";
import { reportPlayerButton } from "../pages/reporting/report-button.js";
import { optionsInWords } from "../titles/describing.js";
import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { embedButton } from "../ui/embedding.js";
import { icon } from "../ui/icons.js";
import { facts } from "../ui/lists.js";
import { t, tn } from "../ui/messages.js";
import { howLeft, seatLabel } from "../ui/seats.js";
import { html, nothing } from "../ui/view.js";
import { clockInWords } from "../ui/words.js";
import { cancelButton } from "./offers.js";

/** @param {string} address @param {string} symbol @param {string} text */
const link = (address, symbol, text) =>
  html`<a class="button" href=${address}>${icon(symbol)}${text}</a>`;

/** @param {ShownGame} shown @param {Title} title @param {() => void} close */
export function menu(shown, title, close) {
  const { game } = shown;
  return html`
    <div class="menu">
      <div class="actions">
        ${link(`/rules/${title.key}`, "book-open", t("Rules"))}
        ${link(`/learn/${title.key}`, "lightbulb", t("Learn to play"))}
        ${link(`/games/${game.id}/replay`, "history", t("Replay"))}
        ${game.ladder_id ? link(`/ladders/${game.ladder_id}`, "trophy", t("Ladder")) : nothing}
        ${game.tournament_id ? link(`/tournaments/${game.tournament_id}`, "trophy", t("Tournament")) : nothing}
        ${game.visibility === "public" ? embedButton(`/games/${game.id}`, title.name) : nothing}
        ${shown.isPlaying ? [cancelButton(shown, close), resignButton(shown, close)] : nothing}
      </div>
      <ul class="plain">
        ${game.seats.map((seat) => {
          const label = seatLabel(game, seat.seat);
          const lateness = seat.time_outs
            ? tn("{count} time-out", "{count} time-outs", seat.time_outs)
            : "";
          return html`<li>
            ${seat.username ? html`<a href=${playerPage(seat.username)}>${label}</a>` : label}
            <small>${howLeft(seat) ?? lateness}</small>
            ${seat.bot_level ? nothing : reportPlayerButton(seat, game.id)}
          </li>`;
        })}
      </ul>
      ${particulars(game, title)}
    </div>
  `;
}

/** @param {Game} game @param {Title} title */
export const particulars = (game, title) =>
  facts([
    [t("Clock"), clockInWords(game.clock)],
    [t("If it runs out"), ifTimeRunsOut(game.time_outs_to_forfeit)],
    [
      t("Take-backs"),
      game.allows_take_backs
        ? t("Allowed, unless something hidden has been seen since")
        : t("Not allowed"),
    ],
    [t("Who can watch"), whoCanWatch(game)],
    ...optionsInWords(title, game.options),
    ...(game.seeded ? [[t("Deal"), t("May be known: chosen, or restored from a backup")]] : []),
  ]);

/** @param {Game} game */
function whoCanWatch({ sealed, visibility, creator_id }) {
  if (sealed) return t("Only the players, until the round ends");
  if (visibility === "public") return t("Anyone");
  return creator_id ? t("Only the players") : t("Only members and organisers");
}

/** @param {number} count */
const ifTimeRunsOut = (count) =>
  tn("You forfeit", "A bot plays that turn. After {count} times you forfeit", count);

/** @param {ShownGame} shown @param {() => void} done */
function resignButton(shown, done) {
  const question = {
    title: t("Resign this game?"),
    text:
      shown.game.seats.length > 2
        ? t("You will rank below everyone who stays. If others play on, a bot takes your seat.")
        : t("The game ends, and you lose it."),
    yes: t("Resign"),
  };
  const resign = async () => {
    shown.accept(await api("POST /v1/games/{game_id}/resign", shown.where));
    done();
  };
  return button(t("Resign"), () => ask(question, resign), { icon: "flag" });
}
