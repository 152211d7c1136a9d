import { account } from "../api/session.js";
import { recall, remember } from "../api/storage.js";
import { form } from "../ui/forms.js";
import { t } from "../ui/messages.js";
import { badge, stressed } from "../ui/seats.js";
import { html, live, repeat } from "../ui/view.js";
import { ago } from "../ui/words.js";
import { say, withoutTyping } from "./phrases.js";

const MOST_SHOWN = 300;

export class Chat {
  /** @param {import("./live-game.js").LiveGame} table */
  constructor(table) {
    this.live = table;
    this.memory = `chat.${account()?.id}.${table.game.id}`;
    this.readThrough = Number(recall(this.memory));
  }

  get unread() {
    const { messages, game } = this.live;
    return messages.filter(({ id, seat }) => +id > this.readThrough && seat !== game.you).length;
  }

  view() {
    const { messages, drafts } = this.live;
    const last = Number(messages.at(-1)?.id ?? 0);
    if (last > this.readThrough) remember(this.memory, (this.readThrough = last));
    const keep = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      drafts.set("chat", target.value || undefined);
    const field = html`<input
      name="text"
      aria-label=${t("Message")}
      placeholder=${t("Say something")}
      .value=${live(drafts.get("chat") ?? "")}
      @input=${keep}
      autocomplete="off"
      enterkeyhint="send"
      maxlength="1000"
      required
    />`;
    return html`
      <div class="feed" role="log" aria-label=${t("Messages")} tabindex="0">
        <div>
          ${
            messages.length
              ? repeat(
                  messages.slice(-MOST_SHOWN),
                  ({ id }) => id,
                  (message) => said(message, this.live.game.you),
                )
              : html`<p class="faint">${t("Only the players see what is said here.")}</p>`
          }
        </div>
      </div>
      ${this.live.game.chat === "free" ? form(field, t("Say"), (entries) => this.#say(entries), { kind: "inline" }) : withoutTyping(this.live)}
    `;
  }

  /** @param {import("../ui/forms.js").Entries} entries */
  async #say(entries) {
    const text = entries.text("text");
    if (text) await say(this.live, { text });
    // Unless the player has typed on while it was being sent.
    if (this.live.drafts.get("chat") === entries.exact("text"))
      this.live.drafts.set("chat", undefined);
    this.live.fetchMessages();
  }
}

/** @param {Api["ChatMessage"]} message @param {number | null} you */
const said = ({ seat, username, text, at }, you) => html`
  <div class="message">
    ${badge(seat)}
    <p>
      <b><bdi>${seat === you ? t("You") : stressed(username)}</bdi></b>
      <small aria-live="off">${ago(at)}</small>
    </p>
    <p class="said" dir="auto" .textContent=${text}></p>
  </div>
`;
