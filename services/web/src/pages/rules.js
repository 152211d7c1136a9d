import { titles } from "../api/catalogue.js";
import { CLIENTS } from "../titles/index.js";
import { button } from "../ui/buttons.js";
import { failurePage } from "../ui/failure-page.js";
import { t, tx } from "../ui/messages.js";
import { html } from "../ui/view.js";
import { cover } from "./covers.js";
import { playBot } from "./shelf.js";

const b = (/** @type {string} */ words) => html`<b>${words}</b>`;

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openRules({ params }) {
  const title = (await titles()).find(({ key }) => key === params.title);
  if (!title || !(title.key in CLIENTS)) return failurePage(404);
  return {
    title: t("How to play {title}", { title: title.name }),
    view: () => html`
      <article class="card prose narrow">
        ${cover(title.key, "banner")}
        <h1>${title.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${title.key}">${t("Learn to play")}</a>
          ${button(t("Play a bot"), () => playBot(title))}
        </div>
        ${CLIENTS[title.key].rules()}
        <h2>${t("Taking a turn")}</h2>
        <p>
          ${t("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${tx("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.", { b })}
        </p>
        <p>
          ${tx("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.", { b })}
        </p>
        <p>
          ${t("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `,
  };
}
