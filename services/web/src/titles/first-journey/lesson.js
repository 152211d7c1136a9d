// What the guide says in the first game. Its moves are in tools/lessons.toml.

import { t } from "../../ui/messages.js";

const CLAIM = t("Press Claim.");

/** @type {Lesson} */
export const lesson = {
  map: "usa",
  welcome: t(
    "Each of your tickets names two cities. Join them with your trains, and the ticket is complete. The first to complete six wins.",
  ),
  steps: [
    [
      t(
        "Ticket 1 is Atlanta – New York, and the gold line shows a way. Tap the yellow route in the blue ring.",
      ),
      t("It has two yellow spaces, so it costs two yellow cards. Press Claim."),
    ],
    [
      t(
        "The bot took one of the two routes to New York. Nobody may take both. The other needs a yellow card, and you have none. Press Draw cards.",
      ),
    ],
    [
      t(
        "You drew a yellow! On a turn you draw cards or claim a route, never both. Claim the route to New York.",
      ),
      CLAIM,
    ],
    [
      t(
        "One ticket done, and you got a new one. The little boxes on a ticket show one way to pay for it. Claim the blue route to Miami.",
      ),
      t("Your trains to New York count for this ticket too. Press Claim."),
    ],
    [t("Two done! Your tickets now need cards that you lack. Press Draw cards.")],
    [t("Use your white card to reach Montreal."), CLAIM],
    [t("And your red card reaches New Orleans."), CLAIM],
    [
      t(
        "Four done! If you want more tickets to choose from, you can spend a turn on them. Press Draw tickets.",
      ),
    ],
    [
      t(
        "Your trains join one of these already. The other costs nothing if you never finish it, so keep both.",
      ),
    ],
    [
      t(
        "Five done! Dallas is just one route away, but you need two cards of one colour. Press Draw cards.",
      ),
    ],
    [
      t("A grey route takes any colour, as long as the cards match. Claim it to win!"),
      t("Pay with your two green cards. Press Claim."),
    ],
  ],
  farewell: t(
    "That was your sixth ticket. A game also ends when someone has used all 20 trains, and then the most tickets win. In a real game you choose your own way, and Hint helps if you are stuck.",
  ),
  targetsOf: (actions) =>
    actions.flatMap((action) => (action.type === "claim_route" ? action.route : [])),
};
