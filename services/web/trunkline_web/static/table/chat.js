import { api } from "../api/requests.js";
import { account } from "../api/session.js";
import { recall, remember } from "../api/storage.js";
import { form } from "../ui/forms.js";
import { badge, stressed } from "../ui/seats.js";
import { html, repeat } from "../ui/view.js";
import { ago } from "../ui/words.js";

const MOST_SHOWN = 300;

export class Chat {
  /** @param {import("./live-game.js").LiveGame} live */
  constructor(live) {
    this.live = live;
    this.memory = `chat.${account()?.id}.${live.game.id}`;
    this.readThrough = Number(recall(this.memory));
  }

  get unread() {
    const { messages, game } = this.live;
    return messages.filter(({ id, seat }) => +id > this.readThrough && seat !== game.you).length;
  }

  view() {
    const { messages } = this.live;
    const last = Number(messages.at(-1)?.id ?? 0);
    if (last > this.readThrough) remember(this.memory, (this.readThrough = last));
    const field = html`<input
      name="text"
      aria-label="Message"
      placeholder="Say something"
      autocomplete="off"
      enterkeyhint="send"
      maxlength="1000"
      required
    />`;
    return html`
      <div class="feed" role="log" aria-label="Messages" tabindex="0">
        <div>
          ${
            messages.length
              ? repeat(messages.slice(-MOST_SHOWN), ({ id }) => id, said)
              : html`<p class="faint">Only the players see what is said here.</p>`
          }
        </div>
      </div>
      ${form(field, "Say", (entries) => this.#say(entries), { kind: "inline" })}
    `;
  }

  /** @param {import("../ui/forms.js").Entries} entries */
  async #say(entries) {
    const text = entries.text("text");
    if (text) await api("POST /v1/games/{game_id}/messages", this.live.where, { text });
    entries.clear();
    this.live.fetchMessages();
  }
}

/** @param {Api["ChatMessage"]} message */
const said = ({ seat, username, text, at }) => html`
  <div class="message">
    ${badge(seat)}
    <p>
      <b><bdi>${stressed(username)}</bdi></b> <small aria-live="off">${ago(at)}</small>
    </p>
    <p class="said" dir="auto" .textContent=${text}></p>
  </div>
`;
