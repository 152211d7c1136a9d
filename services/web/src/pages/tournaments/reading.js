// Reading as much of a tournament as is shown. It can have 2,000 players.

import { api } from "../../api/requests.js";
import { button } from "../../ui/buttons.js";
import { t } from "../../ui/messages.js";
import { reload } from "../../ui/router.js";
import { nothing } from "../../ui/view.js";

const [FIRST_PORTION, LARGEST_PAGE] = [50, 200];

/** How many lines, tables or entries the open view shows. */
export let portion = FIRST_PORTION;

export const resetPortion = () => (portion = FIRST_PORTION);

export function showAll() {
  portion = Infinity;
  return reload();
}

/** @param {boolean} hasMore */
export function showMore(hasMore) {
  const extend = () => {
    portion += LARGEST_PAGE;
    return reload();
  };
  return hasMore ? button(t("Show more"), extend, { kind: "quiet" }) : nothing;
}

/**
 * Unlike `everyItem`, it goes by `next` alone, since a page of rounds can be short and not the last.
 * @template {Route} R
 * @param {R} route
 * @param {ParametersOf<R>} parameters
 * @param {(soFar: ItemOf<R>[]) => boolean} isEnough
 * @returns {Promise<ItemOf<R>[]>}
 */
export async function readUntil(route, parameters, isEnough = () => false) {
  const items = [];
  for (let after; after !== null && !isEnough(items);) {
    /** @type {any} */
    const page = await api(route, { limit: LARGEST_PAGE, ...parameters, after });
    items.push(...page.items);
    after = page.next;
  }
  return items;
}

/** With at least one more, if there is one. @template {Route} R @param {R} route @param {ParametersOf<R>} parameters */
export const readPortion = (route, parameters) =>
  readUntil(
    route,
    { ...parameters, limit: Math.min(LARGEST_PAGE, portion + 1) },
    ({ length }) => length > portion,
  );

/** @param {Tournament} tournament @param {number} stage */
export const readRounds = ({ id }, stage) =>
  readUntil("GET /v1/tournaments/{tournament_id}/rounds", { tournament_id: id, stage });

/** @param {Tournament} tournament @param {number} stage @param {number} number */
export async function readRound({ id }, stage, number) {
  const wanted = { tournament_id: id, stage, after: `${stage}-${number - 1}`, limit: 1 };
  const { items, next } = await api("GET /v1/tournaments/{tournament_id}/rounds", wanted);
  return { round: items.at(0), hasNext: next !== null };
}

/** @template {{group: number}} Item @param {Item[]} items @returns {[group: number, items: Item[]][]} */
export const byGroup = (items) =>
  [...new Set(items.map(({ group }) => group))]
    .sort((one, other) => one - other)
    .map((number) => [number, items.filter(({ group }) => group === number)]);
