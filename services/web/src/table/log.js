import { t } from "../ui/messages.js";
import { badge } from "../ui/seats.js";
import { html, nothing } from "../ui/view.js";

const MOST_SHOWN = 100;

/** @param {import("./recap.js").Recap} recap */
export const eventLog = ({ story, lines: news }) => html`
  <div class="feed" role="group" aria-label=${t("The latest moves")} tabindex="0">
    <ol class="log">
      ${story.slice(-MOST_SHOWN).map((line) => {
        const { seat, text, isUndone } = line;
        return html`<li
          class="${seat === null ? "milestone" : ""} ${news.includes(line) ? "new" : ""}"
        >
          ${seat === null ? nothing : badge(seat)}
          ${isUndone ? html`<s>${text}</s> <small>${t("taken back")}</small>` : html`<span>${text}</span>`}
        </li>`;
      })}
    </ol>
  </div>
`;
