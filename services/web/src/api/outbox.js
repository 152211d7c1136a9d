// Turns that the server has not answered. Each is repeated under its key, whatever page is open.

import { t } from "../ui/messages.js";
import { toast } from "../ui/toasts.js";
import { whenAccountChanges } from "./credentials.js";
import { news } from "./news.js";
import { isPassing, Refusal } from "./refusals.js";
import { api, newKey, persistently } from "./requests.js";
import { account } from "./session.js";
import { namesAfter, recall, remember } from "./storage.js";

const WATCHED_FOR = 5000;

/** @type {Map<string, Promise<Game>>} By key. */
const underWay = new Map();
let signedIn = new AbortController();

const prefix = () => `turn.${account()?.id}.`;

export function startOutbox() {
  const deliverAll = () => {
    // `deliver` tells the player of a refusal.
    for (const gameId of namesAfter(prefix())) deliveryTo(gameId)?.catch(() => {});
  };
  deliverAll();
  whenAccountChanges(() => {
    signedIn.abort();
    signedIn = new AbortController();
    underWay.clear();
    deliverAll();
  });
}

/** @param {string} gameId @param {Api["Turn"]} turn */
export function postTurn(gameId, turn) {
  // Stored first, so that it is repeated under the same key even if the browser is closed.
  remember(prefix() + gameId, { key: newKey(), turn, at: Date.now() });
  return deliveryTo(gameId);
}

/** Why a turn that had to wait was not played, until the player has read it. @param {string} gameId @returns {string | null} */
export const lostTurnIn = (gameId) => recall(lostName(gameId));

/** @param {string} gameId */
export const forgetLostTurn = (gameId) => remember(lostName(gameId), null);

/** @param {string} gameId */
const lostName = (gameId) => `lost-turn.${account()?.id}.${gameId}`;

/** Of the game's unanswered turn, if it has one. @param {string} gameId */
export function deliveryTo(gameId) {
  const unanswered = recall(prefix() + gameId);
  if (!unanswered) return undefined;
  if (!underWay.has(unanswered.key)) underWay.set(unanswered.key, deliver(gameId, unanswered));
  return underWay.get(unanswered.key);
}

/** @param {string} gameId @param {{key: string, turn: Api["Turn"], at?: number}} unanswered */
async function deliver(gameId, { key, turn, at = 0 }) {
  const [name, lost] = [prefix() + gameId, lostName(gameId)];
  // Another tab may have had its answer first, and stored the next turn.
  const forget = () => recall(name)?.key === key && remember(name, null);
  const attempt = () => api("POST /v1/games/{game_id}/turns", { game_id: gameId }, turn, key);
  try {
    const game = await persistently(attempt, signedIn.signal, isWorthRepeating);
    forget();
    news.refresh();
    return game;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    forget();
    // Otherwise the button that sent it is still there to say why.
    if (at < performance.timeOrigin || Date.now() - at > WATCHED_FOR) {
      const why = whyLost(error);
      remember(lost, why);
      toast(why, `/games/${gameId}`);
    }
    throw error;
  } finally {
    underWay.delete(key);
  }
}

/** @param {Refusal} refusal */
const whyLost = ({ status, message }) =>
  status === 409
    ? t("A turn that you made while offline was not played. The game had moved on when it arrived.")
    : t("A turn that you made while offline was not played. {why}", { why: message });

/**
 * A turn that meets a bug would meet it for ever, and bar any other while the clock ran out.
 * @param {unknown} error @returns {error is Refusal}
 */
const isWorthRepeating = (error) => isPassing(error) && error.status !== 500;
