// The rematch of a game that is over, as its table stands now.

import { coalescing } from "trunkline-client";
import { news } from "../api/news.js";
import { api, persistently } from "../api/requests.js";
import { button } from "../ui/buttons.js";
import { t } from "../ui/messages.js";
import { navigate } from "../ui/router.js";
import { isInvitation } from "../ui/seats.js";
import { html, keyed, nothing, redraw } from "../ui/view.js";
import { listed } from "../ui/words.js";
import { whyClosed } from "./closed-tables.js";
import { getUp, invitees, isHost, sitDown, whenItStarts } from "./seating.js";

/**
 * @param {import("./live-game.js").LiveGame} live
 * @returns {Promise<{view(): View}>} Its note and its buttons. A watcher is shown nothing.
 */
export async function followRematch(live) {
  /** @type {Game | null} */
  let table = null;
  let id = live.game.rematch_id;
  const read = coalescing(async () => {
    if (!id || !live.mySeat) return;
    news.whenAnyComes(refresh, live.signal);
    table = await api("GET /v1/games/{game_id}", { game_id: id });
    redraw();
  });
  // It fails for good only when the page is left or the player is signed out.
  const refresh = () => void persistently(read, live.signal).catch(() => {});
  live.listeners.push((event) => {
    if (event.type !== "rematch_offered") return;
    id = event.data.game_id;
    refresh();
  });
  await read();

  /** A refusal means that the table has changed, so it is read again. @param {() => Promise<unknown>} work */
  const thenRead = (work) => () => work().finally(read);
  const enter = (/** @type {Game} */ game) => navigate(`/games/${game.id}`);
  const offer = button(
    t("Rematch"),
    thenRead(() => api("POST /v1/games/{game_id}/rematch", live.where).then(enter)),
    { kind: "primary" },
  );

  /** @param {Game} next @returns {[note: string, ...controls: View[]]} */
  function offered(next) {
    const link = html`<a class="button primary" href="/games/${next.id}"
      >${t("Go to the rematch")}</a
    >`;
    const leave = thenRead(() => getUp(next));
    if (next.status === "cancelled")
      return [t("The rematch is off. {reason}.", { reason: whyClosed(next) }), offer];
    if (next.status === "finished") return [t("The rematch has been played."), link];
    if (next.status === "running") return [t("The rematch has started."), link];
    if (!isInvitation(next)) {
      const note = t("The rematch waits for {names}.", { names: listed(invitees(next)) });
      return [note, link, button(isHost(next) ? t("Call it off") : t("Decline"), leave)];
    }
    const name = next.seats.find((seat) => seat.account_id === next.creator_id)?.username ?? "";
    const accept = thenRead(() => sitDown(next).then(enter));
    return [
      `${t("{name} offers a rematch.", { name })} ${whenItStarts(next)}`,
      button(t("Accept"), accept, { kind: "primary" }),
      button(t("Decline"), leave),
    ];
  }

  return {
    view() {
      if (!live.mySeat || live.game.status === "running" || (id && !table)) return nothing;
      if (!live.game.allows_rematch) return nothing;
      const [note, ...controls] = table ? offered(table) : ["", offer];
      // With a key, a button that has the focus never turns into one that does something else.
      return html`
        ${note ? html`<p class="note" role="status">${note}</p>` : nothing}
        ${keyed(note, html`<div class="actions">${controls}</div>`)}
      `;
    },
  };
}
