// An offer to cancel, above the board and any panel.

import { recall, remember } from "../api/storage.js";
import { button } from "../ui/buttons.js";
import { namesOf } from "../ui/seats.js";
import { html, nothing } from "../ui/view.js";
import { cancelButton } from "./menu.js";

/** The API has no refusal but to play on, so dismissing only hides it. @param {import("./live-game.js").LiveGame} live */
export function cancelOffer(live) {
  const { game, events } = live;
  const willing = game.seats.flatMap((seat) => (seat.wants_to_cancel ? seat.seat : []));
  if (!live.isPlaying || !willing.length) return nothing;
  const isMine = live.mySeat?.wants_to_cancel;
  const offer = `${game.id} ${events.findLast(({ type }) => type === "cancel_offered")?.seq}`;
  if (!isMine && recall("dismissed-offer") === offer) return nothing;
  const dismiss = () => remember("dismissed-offer", offer);
  return html`<section class="note offer" aria-label="Offer to cancel">
    <span>
      ${namesOf(game, willing)} offered to cancel this game.
      ${isMine ? "" : "Playing on declines it."}
    </span>
    <div class="actions">
      ${cancelButton(live, "Agree")} ${isMine ? nothing : button("Dismiss", dismiss)}
    </div>
  </section>`;
}
