// What needs the table's agreement: cancelling the game, and taking a turn back.

import { api } from "../api/requests.js";
import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { t, tc, tn } from "../ui/messages.js";
import { nameOf, namesOf } from "../ui/seats.js";
import { html, nothing } from "../ui/view.js";
import { tool } from "./dock.js";

/** @param {ShownGame} shown @param {Promise<Game>} reply */
const heed = async (shown, reply) => shown.accept(await reply);

/** Those that stand, above the board and any panel. @param {ShownGame} shown */
export const standingOffers = (shown) =>
  shown.isPlaying ? [cancelOffer(shown), takeBackOffer(shown)] : nothing;

/** @param {string} name @param {string} text @param {View} buttons */
const offer = (name, text, buttons) => html`
  <section class="note compact" aria-label=${name}>
    <span role="status">${text}</span>${buttons}
  </section>
`;

/** @param {ShownGame} shown @param {string} text @param {() => unknown} work */
const answer = (shown, text, work) => button(text, work, { kind: "small", disabled: shown.isBusy });

/** @param {ShownGame} shown */
function takeBackOffer(shown) {
  const { game, where } = shown;
  if (!game.take_back) return nothing;
  const { seat, agreed } = game.take_back;
  const refuse = () => heed(shown, api("DELETE /v1/games/{game_id}/take-back", where));
  const body = { only_to_agree: true, version: game.version, seat };
  const agree = () => heed(shown, api("POST /v1/games/{game_id}/take-back", where, body));
  const name = nameOf(game, seat);
  if (seat === game.you)
    return offer(
      t("Take-back"),
      t("You have asked to take your turn back."),
      answer(shown, tc("an offer", "Withdraw"), refuse),
    );
  if (agreed.includes(game.you ?? -1))
    return offer(
      t("Take-back"),
      t("You have agreed that {name} may take a turn back.", { name }),
      answer(shown, t("Decline"), refuse),
    );
  return offer(t("Take-back"), t("{name} asks to take a turn back.", { name }), [
    answer(shown, t("Agree"), agree),
    answer(shown, t("Decline"), refuse),
  ]);
}

/** @param {ShownGame} shown */
export function takeBackButton(shown) {
  const { game, where } = shown;
  if (!game.can_take_back || game.take_back) return nothing;
  const takeBack = () =>
    heed(
      shown,
      api("POST /v1/games/{game_id}/take-back", where, {
        version: game.version,
        seat: shown.mySeat?.seat,
      }),
    );
  return tool("rotate-ccw", t("Take back"), takeBack, { disabled: shown.isBusy });
}

/** @param {ShownGame} shown */
function cancelOffer(shown) {
  const { game, where } = shown;
  const willing = game.seats.flatMap((seat) => (seat.wants_to_cancel ? seat.seat : []));
  if (!willing.length) return nothing;
  const refuse = () => heed(shown, api("DELETE /v1/games/{game_id}/cancel", where));
  const decline = () => heed(shown, api("POST /v1/games/{game_id}/cancel/decline", where));
  return offer(
    t("Offer to cancel"),
    shown.mySeat?.wants_to_cancel
      ? t("You have offered to cancel this game.")
      : tn(
          "{names} offered to cancel this game.",
          "{names} offered to cancel this game.",
          willing.length,
          { names: namesOf(game, willing) },
        ),
    shown.mySeat?.wants_to_cancel
      ? answer(shown, tc("an offer", "Withdraw"), refuse)
      : [
          answer(shown, t("Agree"), () => askToCancel(shown, true)),
          answer(shown, t("Decline"), decline),
        ],
  );
}

/** For the menu, while no offer stands. @param {ShownGame} shown @param {() => void} done */
export function cancelButton(shown, done) {
  const { allows_cancelling, ladder_id, seats } = shown.game;
  // A house bot never agrees.
  const isHopeless =
    ladder_id && seats.some(({ bot_level, status }) => bot_level && status === "playing");
  if (!allows_cancelling || isHopeless || seats.some((seat) => seat.wants_to_cancel))
    return nothing;
  return button(shown.hasCompany ? t("Offer to cancel") : t("Cancel this game"), () =>
    askToCancel(shown, false, done),
  );
}

/** @param {ShownGame} shown @param {boolean} only_to_agree */
function askToCancel(shown, only_to_agree, done = () => {}) {
  const text = shown.game.ladder_id
    ? t(
        "Once every player agrees, the game ends with no result. Whoever has left still takes a loss.",
      )
    : t("Once every player agrees, the game ends with no result. Bots agree at once.");
  ask({ title: t("Cancel this game?"), text, yes: t("Cancel the game") }, async () => {
    await heed(shown, api("POST /v1/games/{game_id}/cancel", shown.where, { only_to_agree }));
    done();
  });
}
