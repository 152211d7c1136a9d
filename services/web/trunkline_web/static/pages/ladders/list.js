import { titles } from "../../api/catalogue.js";
import { everyItem, listing } from "../../api/listing.js";
import { account } from "../../api/session.js";
import { moreButton } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { lines, rows } from "../../ui/lists.js";
import { html, nothing } from "../../ui/view.js";
import { cover } from "../covers.js";
import { isMember, rating, summaryOf } from "./words.js";

/** @returns {Promise<Page>} */
export async function openLadders() {
  const [all, ladders, mine] = await Promise.all([
    titles(),
    listing("GET /v1/ladders", {}),
    account() ? everyItem("GET /v1/ladders", { mine: true }) : [],
  ]);
  const row = (/** @type {Ladder} */ ladder) => html`
    <a class="row" href="/ladders/${ladder.id}">
      ${cover(ladder.title, "thumbnail")} ${lines(ladder.name, summaryOf(ladder, all))}
      ${myPart(ladder)}
    </a>
  `;
  const others = () => ladders.items.filter(({ id }) => !mine.some((one) => one.id === id));
  return {
    title: "Ladders",
    view: () => html`
      <header class="heading">
        <h1>Ladders</h1>
        <a class="button primary" href="/ladders/new">${icon("plus")}New ladder</a>
      </header>
      <p class="faint">A ladder finds you opponents, and keeps a rating of how you do.</p>
      ${
        mine.length
          ? html`<h2>Mine</h2>
              ${rows(mine, row, "")}
              <h2>Others</h2>`
          : nothing
      }
      ${rows(others(), row, "There are no others.")} ${moreButton(ladders)}
    `,
  };
}

/** @param {Ladder} ladder */
function myPart({ you, organiser_id }) {
  if (you?.status === "invited") return html`<span class="pill bright">Invited</span>`;
  if (you && isMember(you)) return html`<b>${rating(you)}</b>`;
  return organiser_id === account()?.id ? html`<span class="pill">Organiser</span>` : nothing;
}
