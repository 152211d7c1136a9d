// What the guide says in the first game. Its moves are in tools/lessons.toml.

import { t } from "../../ui/messages.js";
import { choicesIn } from "./draft.js";

const SEND = t("That is your turn. Press Send turn.");

/** @type {Lesson} */
export const lesson = {
  map: "usa",
  welcome: t(
    "You have five secret cities, named in gold. Join them all with rails before the bot joins its own five.",
  ),
  steps: [
    [
      t("Your railway starts at a marker, which can go anywhere. Tap the blue ring."),
      t("Good. Now press Place marker."),
    ],
    [
      t(
        "Each turn you lay one or two rails. Green lines show where they can go. Tap the ring, and then the next one.",
      ),
      t("You have reached St. Louis, so it has a tick. Press Send turn."),
    ],
    [t("A river! A bridge is hard work, so it takes your whole turn. Tap the ring."), SEND],
    [
      t(
        "The number on each city below says how far away it is. Reach Memphis, and start towards Winston.",
      ),
      t("Your two rails can go in different places. Press Send turn."),
    ],
    [t("A mountain takes a whole turn too, like a river. Cross it to Winston."), SEND],
    [
      t(
        "Your last two cities are far to the west. But the bot has built that way, which brings them nearer. Head for its rails.",
      ),
      SEND,
    ],
    [
      t("Rails belong to everyone. Join yours to the bot's."),
      t("Now you can build from the bot's whole railway too. Press Send turn."),
    ],
    [
      t(
        "You can build from any rail that you are joined to. Reach San Francisco, and start towards Helena.",
      ),
      SEND,
    ],
    [
      t("Two more rails, and all five of your cities are joined!"),
      t("That joins them all. Press Send turn."),
    ],
  ],
  farewell: t(
    "The bot loses a point for each missing rail, and two for a bridge. A real game goes on until someone has no points, and whoever has most wins. Tip: tap one of your gold cities to build towards it.",
  ),
  targetsOf(actions) {
    const { marker, rails } = choicesIn(actions);
    return marker ? [marker] : rails;
  },
};
