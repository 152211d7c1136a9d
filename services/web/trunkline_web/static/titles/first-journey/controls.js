// The prompt and the buttons for each kind of First Journey turn.

import { hintButton, prompt } from "../../table/dock.js";
import { button, iconButton } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { html, nothing } from "../../ui/view.js";
import { plural } from "../../ui/words.js";
import { cardFaces, cardsInWords, colourOf } from "./cards.js";
import { claimsIn, standingOf } from "./routes.js";
import { ticketButton } from "./tickets.js";

/** @typedef {import("../../table/live-game.js").LiveGame} LiveGame */
/** @typedef {import("./picks.js").Picks} Picks */

const SWAP = {
  title: "Swap your tickets?",
  text: "All your open tickets go under the deck, and you get two new ones. That is your turn.",
  yes: "Swap",
};

/** @param {LiveGame} live @param {Picks} picks @param {View} planButton */
export function choosingControls(live, picks, planButton) {
  /** @param {string} type @param {string} text */
  function offer(type, text, kind = "") {
    const action = live.game.legal_actions.find((one) => one.type === type);
    if (!action) return nothing;
    const send = () => live.sendTurn([action]);
    const work = type === "swap_tickets" ? () => ask(SWAP, send) : send;
    return button(text, work, { kind, disabled: live.isSending });
  }
  const advice = claimsIn(live.game).length
    ? "Tap a glowing route to claim it, or draw."
    : "You cannot afford a route yet.";
  return [
    prompt(live, "Your turn", picks.remark || advice),
    html`
      ${hintButton(live, picks.followHint)} ${planButton}
      <span class="actions push">
        ${offer("draw_tickets", "Draw tickets")} ${offer("swap_tickets", "Swap tickets")}
        ${offer("draw_cards", "Draw cards", "primary")} ${offer("pass", "Pass", "primary")}
      </span>
    `,
  ];
}

/** @param {LiveGame} live @param {Picks} picks @param {import("./layout.js").Link} link */
export function claimingControls(live, picks, link) {
  const { game } = live;
  const { ways, claim } = picks;
  const back = iconButton("undo-2", "Back", () => picks.pickLink(null));
  if (!claim) {
    const state = /** @type {Api["FirstJourneyView"]} */ (game.state);
    return [prompt(live, link.name, standingOf(game, state, link)), back];
  }
  const hasTwoHalves = ways.some(({ route }) => route !== claim.route);
  const choices = ways.map(({ route, cards }, way) => {
    const colour = colourOf(game, picks.layout.trackById[route]);
    const face = html`<span>${cardFaces(cards)}</span
      >${hasTwoHalves ? html`<small>on ${colour}</small>` : nothing}`;
    return button(face, () => (picks.way = way), {
      kind: "payment",
      label: `Pay ${cardsInWords(cards)} for the ${colour} route`,
      pressed: way === picks.way,
    });
  });
  const advice =
    ways.length > 1
      ? `Choose one of ${ways.length} ways to pay.`
      : `It takes ${cardsInWords(claim.cards)}.`;
  return [
    prompt(live, link.name, picks.remark || advice),
    html`
      ${back}
      <span class="payments" role="group" aria-label="Ways to pay">${choices}</span>
      ${button("Claim", () => live.sendTurn([claim]), { kind: "primary push", disabled: live.isSending })}
    `,
  ];
}

/** @param {LiveGame} live @param {Picks} picks */
export function keepingControls(live, picks) {
  const { offered, dropped, kept, layout } = picks;
  const choices = offered.map((ticket, place) =>
    ticketButton(
      layout,
      ticket,
      !dropped.has(place),
      () => dropped.delete(place) || dropped.add(place),
    ),
  );
  const keep = () => live.sendTurn([{ type: "keep_tickets", tickets: kept }]);
  return [
    html`
      ${prompt(live, "Keep at least one ticket", picks.remark || "One that you never complete costs nothing.")}
      <div class="chips offered" role="group" aria-label="Tickets to keep">${choices}</div>
    `,
    [
      hintButton(live, picks.followHint),
      button(`Keep ${plural(kept.length, "ticket")}`, keep, {
        kind: "primary push",
        disabled: live.isSending || !kept.length,
      }),
    ],
  ];
}
