import { t } from "../../ui/messages.js";
import { html } from "../../ui/view.js";
import { item } from "../describing.js";

export const rules = () => html`
  <p>
    ${t("Two to six players build one railway. You want it to join your five secret cities, and you may use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.")}
  </p>
  <h2>${t("A round")}</h2>
  <ol>
    ${item(t("Cities."), t("You get five, one of each colour. Nobody else has any of them. Small, faded cities are dealt only with four or more players."))}
    ${item(t("Markers."), t("In turn, each player puts a marker on a free point."))}
    ${item(t("Rails."), t("On your turn, lay one or two plain rails, or one costly rail. A line is costly if it has a bridge or a mountain on it."))}
    ${item(t("The end."), t("The round stops the moment that anyone's five cities are joined."))}
  </ol>
  <h2>${t("Where you can build")}</h2>
  <p>
    ${t("A rail must touch your network: your marker, and all that rails join to it. On the board it is edged in gold. Once it meets a rival's, you both build from the whole of it. So let others lay the rails that you need, and try not to lay theirs.")}
  </p>
  <h2>${t("Scoring")}</h2>
  <p>
    ${t("Whoever is not joined loses a point for each plain rail, and two for each costly one, that they still need to join their cities and their marker. The server finds the cheapest way, unless the table has chosen to lay them by hand.")}
  </p>
  <p>
    ${t("When someone is down to 0, or the table's last round has been played, the most points win. Equal scores share a place.")}
  </p>
  <h2>${t("The published rules")}</h2>
  <p>${t("A table that plays by them has two more:")}</p>
  <ul>
    <li>${t("A round also ends when 84 rails are down.")}</li>
    <li>
      ${t("If the lowest score after round two is 4 or more, a barrier is set 3 below it, and the game ends when anyone falls that far.")}
    </li>
  </ul>
`;
