// The prompt and the buttons for each kind of First Journey turn.

import { prompt, tool, turnButton } from "../../table/dock.js";
import { hintButton } from "../../table/hints.js";
import { takeBackButton } from "../../table/offers.js";
import { button } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { t, tn } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { cardFaces, cardsInWords, colourOf, pips, ROUTE_NAMES } from "./cards.js";
import { claimsIn, standingOf } from "./routes.js";

/** @typedef {import("./picks.js").Picks} Picks */
/** @typedef {import("./layout.js").Track} Track */

// More of them need the whole row of a small phone.
const MOST_WAYS_LABELLED = 5;
const SWAP = {
  title: t("Swap your tickets?"),
  text: t("All your open tickets go under the deck, and you get two new ones. That is your turn."),
  yes: t("Swap"),
};

/** @param {ShownGame} shown @param {Picks} picks @param {Track | undefined} suggested @param {View} planButton */
export function choosingControls(shown, picks, suggested, planButton) {
  const legal = (/** @type {string} */ type) =>
    shown.game.legal_actions.filter((one) => one.type === type);
  /** @param {string} type @param {string} text */
  const offer = (type, text, kind = "") =>
    legal(type).length ? turnButton(shown, text, legal(type), `wraps ${kind}`) : nothing;
  const swap = () => ask(SWAP, () => shown.sendTurn(legal("swap_tickets")));
  const advice = suggested
    ? t("You can pay for {route}, in the ring. Tap a route to claim it, or draw.", {
        route: suggested.name,
      })
    : claimsIn(shown.game).length
      ? t("Draw cards for the gold way, or tap any route.")
      : t("You cannot afford a route yet.");
  return [
    prompt(shown, t("Your turn"), picks.staged.remark || advice),
    html`
      ${hintButton(shown, picks.followHint)} ${planButton} ${takeBackButton(shown)}
      <span class="actions push">
        ${offer("draw_tickets", t("Draw tickets"))}
        ${legal("swap_tickets").length ? button(t("Swap tickets"), swap, { kind: "wraps", disabled: shown.isBusy }) : nothing}
        ${offer("draw_cards", t("Draw cards"), suggested ? "" : "primary")}
        ${offer("pass", t("Pass"), "primary")}
      </span>
    `,
  ];
}

/** @param {ShownGame} shown @param {Picks} picks @param {Track} track */
export function claimingControls(shown, picks, track) {
  const { game } = shown;
  const { claim, ways } = picks;
  const standing = standingOf(game, /** @type {Api["FirstJourneyView"]} */ (game.state), track);
  const advice =
    claim && ways.length > 1
      ? tn("Choose {count} way to pay.", "Choose one of {count} ways to pay.", ways.length)
      : !claim && ways.length
        ? `${standing} ${t("To take the route beside it, tap the cards below.")}`
        : standing;
  return [
    prompt(shown, track.name, picks.staged.remark || advice),
    [
      tool("arrow-left", t("Back"), () => picks.pickRoute(null)),
      ways.length ? turnButton(shown, t("Claim"), claim ? [claim] : [], "primary push") : nothing,
    ],
  ];
}

/** Every one is in view, however many there are. @param {Game} game @param {Picks} picks */
export function waysToPay(game, picks) {
  const { ways, claim, layout, track } = picks;
  const hasTwoHalves = ways.some(({ route }) => route !== track?.id);
  const choices = ways.map((way) => {
    const half = layout.trackById[way.route];
    const colour = colourOf(game, half);
    const face = html`<span>${cardFaces(way.cards)}</span
      >${hasTwoHalves ? pips(colour, half.length) : nothing}`;
    return button(face, () => picks.pickWay(way), {
      kind: "payment",
      label: t("Pay {cards} for the {route}", {
        cards: cardsInWords(way.cards),
        route: ROUTE_NAMES[colour],
      }),
      pressed: way === claim,
    });
  });
  return html`<div class="payments" role="group" aria-label=${t("Ways to pay")}>
    ${ways.length < MOST_WAYS_LABELLED ? html`<small>${t("Pay with")}</small>` : nothing}${choices}
  </div>`;
}

/** @param {ShownGame} shown @param {Picks} picks */
export function keepingControls(shown, picks) {
  const { kept, staged } = picks;
  const text = tn("Keep {count} ticket", "Keep {count} tickets", kept.length);
  return [
    prompt(
      shown,
      t("Keep at least one ticket"),
      staged.remark || t("One that you never complete costs nothing."),
    ),
    [
      hintButton(shown, picks.followHint),
      turnButton(
        shown,
        text,
        kept.length ? [{ type: "keep_tickets", tickets: kept }] : [],
        "primary push",
      ),
    ],
  ];
}
