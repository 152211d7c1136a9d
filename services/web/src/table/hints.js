// Asking the coach.

import { Refusal } from "../api/refusals.js";
import { api, pause } from "../api/requests.js";
import { t } from "../ui/messages.js";
import { toast } from "../ui/toasts.js";
import { nothing } from "../ui/view.js";
import { chance } from "../ui/words.js";
import { tool } from "./dock.js";

const ASKED_EVERY = 400;

/** @param {ShownGame} shown @param {(actions: Action[], comment: string) => void} show */
export function hintButton(shown, show) {
  if (!shown.game.allows_hints) return nothing;
  const begun = () => JSON.stringify([shown.staged, shown.drafts.get("plan")]);
  const ask = async () => {
    const before = begun();
    shown.hintAwaitedAt = shown.game.version;
    const hint = await fetchHint(shown).finally(() => (shown.hintAwaitedAt = null));
    if (hint.version !== shown.game.version || shown.isSending) return;
    if (!hint.actions)
      throw new Refusal({ status: 500, detail: t("The coach is stuck. Ask again.") });
    // What the player has begun meanwhile is theirs. The server keeps the hint for the next tap.
    if (begun() !== before) return toast(t("Your hint is ready. Tap Hint when you want it."));
    const { win_chance, reason } = hint;
    const odds =
      win_chance !== null && t("Your chance to win: {chance}.", { chance: chance(win_chance) });
    show(hint.actions, [reason?.text, odds].filter(Boolean).join(" "));
    shown.settle();
  };
  return tool("lightbulb", t("Hint"), ask);
}

/** It is given up if the player moves without it. @param {ShownGame} shown */
async function fetchHint(shown) {
  let hint = await api("POST /v1/games/{game_id}/hints", shown.where);
  while (hint.status === "pending" && hint.version === shown.game.version) {
    await pause(ASKED_EVERY);
    shown.signal.throwIfAborted();
    const where = { ...shown.where, hint_id: hint.id };
    hint = await api("GET /v1/games/{game_id}/hints/{hint_id}", where);
  }
  return hint;
}
