// What ladders and tournaments have in common: their organisers, and the routes that those use.

import { account } from "../../api/session.js";

/** @typedef {Ladder | Api["TournamentView"]} Competition */

/** @param {Competition} competition @returns {competition is Ladder} */
export const isLadder = (competition) => "format" in competition;

/** @param {Competition} competition */
export const homeOf = (competition) =>
  `/${isLadder(competition) ? "ladders" : "tournaments"}/${competition.id}`;

/** How its routes begin, and the parameter that goes there. @param {Competition} competition */
export function routesOf(competition) {
  const { id } = competition;
  const [at, where] = isLadder(competition)
    ? /** @type {const} */ (["/v1/ladders/{ladder_id}", { ladder_id: id }])
    : /** @type {const} */ (["/v1/tournaments/{tournament_id}", { tournament_id: id }]);
  return { at, where };
}

/** The organiser alone names co-organisers, hands it over and takes it down. @param {Competition} competition */
export const isOwner = ({ organiser_id }) => organiser_id === account()?.id;

/** A co-organiser is one too. @param {Competition} competition */
export const isOrganiser = (competition) =>
  isOwner(competition) ||
  competition.co_organisers.some(({ account_id }) => account_id === account()?.id);

/** An admin can change, hand over or take down any. @param {Competition} competition */
export const mayGovern = (competition) => isOrganiser(competition) || account()?.admin;
