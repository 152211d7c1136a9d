import { t } from "../../ui/messages.js";
import { html } from "../../ui/view.js";
import { item } from "../describing.js";

export const rules = () => html`
  <p>
    ${t("Two to four players claim railway routes with coloured cards, to join the cities on their secret tickets. You start with 20 trains, four cards and two tickets.")}
  </p>
  <h2>${t("On your turn, do one thing")}</h2>
  <ul>
    ${item(t("Draw two cards."), t("You may hold any number."))}
    ${item(t("Claim a free route."), t("It can be anywhere on the board. Pay one card of its colour for each of its spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own only one."))}
    ${item(t("Draw two tickets."), t("Keep one or both. A ticket that you never complete costs nothing."))}
  </ul>
  <p>${t("Each colour has a shape too, which is the same on its cards and on its routes.")}</p>
  <h2>${t("Tickets")}</h2>
  <p>
    ${t("A ticket is complete as soon as your own routes join its two cities, by any path. Everyone is shown it, you score a point, and you are dealt another.")}
    ${t("The board shows a shortest way in gold, but you need not follow it.")}
  </p>
  <h2>${t("The end")}</h2>
  <p>
    ${t("The game ends when someone completes a sixth ticket or places their last train, or when nobody claims routes any more. The most points win. Equal scores go to the longer continuous route, and if that is equal too, the place is shared.")}
  </p>
  <h2>${t("The published rules")}</h2>
  <p>${t("A table that plays by them differs like this:")}</p>
  <ul>
    <li>${t("Twelve cards are locomotives, which stand for any colour. No route is grey.")}</li>
    <li>${t("In place of drawing tickets, you may swap all your open ones for two new ones.")}</li>
    <li>${t("Joining a west city (W) to an east city (E) counts as a completed ticket, once.")}</li>
    <li>
      ${t("The first to six tickets takes the Golden Ticket and wins outright. Ties are not broken.")}
    </li>
  </ul>
`;
