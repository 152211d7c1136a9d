// No stream tells of a tournament. So its page asks for it now and then, and reloads if it has changed.

import { news } from "../../api/news.js";
import { api } from "../../api/requests.js";
import { reload } from "../../ui/router.js";
import { HOUR } from "../../ui/words.js";

const [OFTEN, SELDOM] = [3000, 15_000];
/** Each change makes every open page read its view again. */
export const CROWD = 200;

/** @param {Tournament} shown @param {AbortSignal} signal */
export function watch(shown, signal) {
  if (signal.aborted) return;
  const look = async () => {
    if (document.hidden) return;
    const fresh = await api("GET /v1/tournaments/{tournament_id}", {
      tournament_id: shown.id,
    }).catch(() => shown);
    if (!signal.aborted && JSON.stringify(fresh) !== JSON.stringify(shown)) reload();
  };
  const timer = setInterval(look, isLively(shown) ? OFTEN : SELDOM);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", look, { signal });
  news.whenAnyComes(look, signal);
}

/** @param {Tournament} tournament */
function isLively({ clock, progress, finished_at, member_count, review_pairings }) {
  const isPairing =
    progress &&
    !progress.round_running &&
    !progress.next_round_at &&
    !(review_pairings && progress.next_round_paired);
  return !finished_at && member_count <= CROWD && (clock.bank_seconds <= HOUR || isPairing);
}
