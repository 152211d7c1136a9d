import { account } from "../api/session.js";
import { recall, remember } from "../api/storage.js";
import { reportMessageButton } from "../pages/reporting/report-button.js";
import { form } from "../ui/forms.js";
import { t } from "../ui/messages.js";
import { badge, stressed } from "../ui/seats.js";
import { html, live, nothing, repeat } from "../ui/view.js";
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
                  (message) => said(message, this.live.game),
                )
              : nothing
          }
        </div>
      </div>
      ${whoReads(this.live.game, messages.length)}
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

/** That organisers can read it is always said. @param {Game} game @param {number} messageCount */
function whoReads({ ladder_id, tournament_id }, messageCount) {
  if (ladder_id || tournament_id)
    return html`<small class="who-reads">${t("The organisers can read this chat too.")}</small>`;
  return messageCount
    ? nothing
    : html`<small class="who-reads"
        >${t("Only the players see what is said here, unless it is reported.")}</small
      >`;
}

/** @param {Api["ChatMessage"]} message @param {Pick<Game, "id" | "you">} game */
export const said = (message, { id, you }) => html`
  <div class="message">
    ${badge(message.seat)}
    <p>
      <b><bdi>${message.seat === you ? t("You") : stressed(message.username)}</bdi></b>
      <small aria-live="off">${ago(message.at)}</small>
    </p>
    <p class="said" dir="auto" .textContent=${message.text}></p>
    ${reportMessageButton(message, id)}
  </div>
`;
