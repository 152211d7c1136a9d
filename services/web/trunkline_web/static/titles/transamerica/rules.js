import { html } from "../../ui/view.js";

export const rules = () => html`
  <p>
    Two to six players build one railway. You want it to join your five secret cities, and you may
    use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.
  </p>
  <h2>A round</h2>
  <ol>
    <li><b>Cities.</b> You get five, one of each colour. Nobody else has any of them.</li>
    <li><b>Markers.</b> In turn, each player puts a marker on a free point.</li>
    <li>
      <b>Rails.</b> On your turn, lay one or two plain rails, or one costly rail. Costly lines are
      the red double ones, over rivers and mountains.
    </li>
    <li><b>The end.</b> The round stops the moment that anyone's five cities are joined.</li>
  </ol>
  <h2>Where you can build</h2>
  <p>
    A rail must touch your network: your marker, and all that rails join to it. On the board it is
    edged in gold. Once it meets a rival's, you both build from the whole of it. So let others lay
    the rails that you need, and try not to lay theirs.
  </p>
  <h2>Scoring</h2>
  <p>
    Whoever is not joined loses a point for each plain rail, and two for each costly one, that they
    still need to join their cities and their marker. The server finds the cheapest way, unless the
    table has chosen to lay them by hand.
  </p>
  <p>
    When someone is down to 0, or the table's last round has been played, the most points win. Equal
    scores share a place.
  </p>
  <h2>The published rules</h2>
  <p>A table that plays by them has two more:</p>
  <ul>
    <li>A round also ends when 84 rails are down.</li>
    <li>
      If the lowest score after round two is 4 or more, a barrier is set 3 below it, and the game
      ends when anyone falls that far.
    </li>
  </ul>
`;
