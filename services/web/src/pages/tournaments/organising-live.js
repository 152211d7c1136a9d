// Keeping the organiser's page up to date, and an old one from doing what it did not show.

import { Refusal } from "../../api/refusals.js";
import { api } from "../../api/requests.js";
import { t } from "../../ui/messages.js";
import { reload, reloadNowAndThen } from "../../ui/router.js";

/** @typedef {Api["TournamentView"]} Tournament */

const LOOK_EVERY = 2000;

/** @param {Tournament} tournament */
const readAgain = ({ id }) => api("GET /v1/tournaments/{tournament_id}", { tournament_id: id });

/** @param {Tournament} shown @param {AbortSignal} signal */
export function stayLive(shown, signal) {
  reloadNowAndThen(signal);
  const look = async () => {
    if (signal.aborted) return;
    const latest = document.hidden ? shown : await readAgain(shown).catch(() => shown);
    if (signal.aborted) return;
    // A check-in changes nothing in the tournament itself.
    const mayHaveCheckedIn = shown.check_in_open && !document.hidden;
    if (mayHaveCheckedIn || JSON.stringify(latest) !== JSON.stringify(shown)) reload();
    else setTimeout(look, LOOK_EVERY);
  };
  if (!shown.finished_at) setTimeout(look, LOOK_EVERY);
}

export const movedOn = () =>
  new Refusal({
    status: 409,
    detail: t("The tournament has moved on, so nothing was done. Go back, and look at it again."),
  });

/** @param {Tournament} tournament */
const momentOf = ({ status, check_in_open, progress }) =>
  [status, check_in_open, progress?.stage, progress?.round].join();

/** For a request that cannot say which round it was meant for. @param {Tournament} shown */
export async function refuseIfMovedOn(shown) {
  if (momentOf(await readAgain(shown)) !== momentOf(shown)) throw movedOn();
}
