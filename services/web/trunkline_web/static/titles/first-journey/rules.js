import { html } from "../../ui/view.js";

export const rules = () => html`
  <p>
    Two to four players claim railway routes with coloured cards, to join the cities on their secret
    tickets. You start with 20 trains, four cards and two tickets.
  </p>
  <h2>On your turn, do one thing</h2>
  <ul>
    <li><b>Draw two cards.</b> You may hold any number.</li>
    <li>
      <b>Claim a free route</b>, anywhere on the board. Pay one card of its colour for each of its
      spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own
      only one.
    </li>
    <li>
      <b>Draw two tickets</b>, and keep one or both. A ticket that you never complete costs nothing.
    </li>
  </ul>
  <p>Each colour has a shape too, which is the same on its cards and on its routes.</p>
  <h2>Tickets</h2>
  <p>
    A ticket is complete as soon as your own routes join its two cities, by any path. Everyone is
    shown it, you score a point, and you are dealt another.
  </p>
  <h2>The end</h2>
  <p>
    The game ends when someone completes a sixth ticket or places their last train, or when nobody
    claims routes any more. The most points win. Equal scores go to the longer continuous route, and
    if that is equal too, the place is shared.
  </p>
  <h2>The published rules</h2>
  <p>A table that plays by them differs like this:</p>
  <ul>
    <li>Twelve cards are locomotives, which stand for any colour. No route is grey.</li>
    <li>In place of drawing tickets, you may swap all your open ones for two new ones.</li>
    <li>Joining a west city (W) to an east city (E) counts as a completed ticket, once.</li>
    <li>
      The first to six tickets takes the Golden Ticket and wins outright. Ties are not broken.
    </li>
  </ul>
`;
