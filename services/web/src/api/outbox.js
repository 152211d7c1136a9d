// The signed-in account's outbox, which works whatever page is open, and tells of a turn that is lost.

import { Outbox } from "trunkline-client";
import { t } from "../ui/messages.js";
import { toast } from "../ui/toasts.js";
import { whenAccountChanges } from "./credentials.js";
import { news } from "./news.js";
import { connection } from "./requests.js";
import { account } from "./session.js";
import { namesAfter, recall, remember } from "./storage.js";

const WATCHED_FOR = 5000;

/** @type {Outbox} */
let current;

export const outbox = () => current;

export function startOutbox() {
  let signedIn = new AbortController();
  const restart = () => {
    signedIn.abort();
    signedIn = new AbortController();
    current = new Outbox(connection, { read: recall, write: remember }, account()?.id ?? "", {
      signal: signedIn.signal,
      onPlayed: news.refresh,
      onRefused: tellOfLoss,
    });
    for (const gameId of namesAfter(current.prefix)) current.resume(gameId).catch(() => {});
  };
  restart();
  whenAccountChanges(restart);
}

/** Why a turn that had to wait was not played, until the player has read it. @param {string} gameId @returns {string | null} */
export const lostTurnIn = (gameId) => recall(lostName(gameId));

/** @param {string} gameId */
export const forgetLostTurn = (gameId) => remember(lostName(gameId), null);

/** @param {string} gameId */
const lostName = (gameId) => `lost-turn.${account()?.id}.${gameId}`;

/** @type {import("trunkline-client").OutboxOptions["onRefused"]} */
const tellOfLoss = (refusal, gameId, { at = 0 }) => {
  // The button that sent it is still there to say why.
  if (at >= performance.timeOrigin && Date.now() - at <= WATCHED_FOR) return;
  const why = whyLost(refusal);
  remember(lostName(gameId), why);
  toast(why, `/games/${gameId}`);
};

/** @param {import("trunkline-client").TrunklineError} refusal */
const whyLost = ({ status, message }) =>
  status === 409
    ? t("A turn that you made while offline was not played. The game had moved on when it arrived.")
    : t("A turn that you made while offline was not played. {why}", { why: message });
