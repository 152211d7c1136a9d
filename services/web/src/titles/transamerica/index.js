import { t, tn } from "../../ui/messages.js";
import { html } from "../../ui/view.js";
import { everyonesCities } from "./hands.js";
import { latticeOf } from "./lattice.js";
import { lesson } from "./lesson.js";
import { Play } from "./play.js";
import { roundSummary } from "./round-end.js";
import { rules } from "./rules.js";
import { firstShown, isScored, scene } from "./scene.js";
import { deeds, milestone, turnInWords } from "./words.js";

/** @type {TitleClient<Api["TransAmericaMap"], Api["TransAmericaView"]>} */
export const transAmerica = {
  play: (shown, map) => new Play(shown, map),
  scene,
  rules,
  lesson,
  deeds,
  milestone,
  turnInWords,

  details(map, { game, state, secrets }) {
    if (isScored(state) && state.last_round)
      return roundSummary(latticeOf(map), game, state, firstShown(game, state.last_round));
    const mine = game.seats.map(({ seat }) => (seat === game.you ? state.my_cities : []));
    const hands = secrets?.title === "transamerica" ? secrets.cities : (state.cities ?? mine);
    return everyonesCities(latticeOf(map), game, hands);
  },

  figures: (_, { scores }, seat) =>
    html`<b>${scores[seat]}</b> <span class="unit">${tn("point", "points", scores[seat])}</span>`,

  resultColumns: (_, { scores }) => [{ heading: t("Points"), cells: scores }],
};
