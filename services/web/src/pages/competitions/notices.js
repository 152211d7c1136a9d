// What the organisers have said: their messages to all, and their rulings with the reasons.

import { everyItem } from "../../api/listing.js";
import { api } from "../../api/requests.js";
import { thenReload } from "../../ui/buttons.js";
import { form, textArea } from "../../ui/forms.js";
import { rows } from "../../ui/lists.js";
import { t } from "../../ui/messages.js";
import { toast } from "../../ui/toasts.js";
import { html, nothing } from "../../ui/view.js";
import { ago } from "../../ui/words.js";
import { routesOf } from "./competition.js";
import { noticeInWords } from "./notice-words.js";

/** @typedef {import("./competition.js").Competition} Competition */
/** @typedef {Extract<Api["LadderEvent"] | Api["TournamentEvent"], {seq: number}>} FeedEvent */
/** @typedef {Extract<FeedEvent, {type: "announced" | "ruling_made"}>} Notice */

const PAGE = 1000;
const [MOST_UNFOLDED, MOST_FOLDED] = [2, 50];

/** Of the competition that was read last, so that reading it again fetches only what is new. */
let known = { id: "", through: 0, notices: /** @type {Notice[]} */ ([]) };

/** Those among the latest entries of its feed, the newest first. @param {Competition} competition */
export async function readNotices(competition) {
  if (!competition.organiser_id) return [];
  const { at, where } = routesOf(competition);
  const { id, through, notices } =
    known.id === competition.id
      ? known
      : { id: competition.id, through: await nearTheEnd(competition), notices: [] };
  const events = /** @type {FeedEvent[]} */ (
    await everyItem(`GET ${at}/feed`, { ...where, after: String(through) }, PAGE)
  );
  const fresh = events.filter(
    (event) => event.type === "announced" || event.type === "ruling_made",
  );
  known = { id, through: events.at(-1)?.seq ?? through, notices: [...fresh.reverse(), ...notices] };
  return known.notices;
}

/** A feed reads only forwards, and a ladder does not say how long its own is. @param {Competition} competition */
async function nearTheEnd(competition) {
  if ("last_feed_seq" in competition) return Math.max(0, competition.last_feed_seq - PAGE);
  const goesBeyond = async (/** @type {number} */ seq) => {
    const query = { ladder_id: competition.id, after: String(seq), limit: 1 };
    return (await api("GET /v1/ladders/{ladder_id}/feed", query)).items.length > 0;
  };
  let [within, beyond] = [0, PAGE];
  while (await goesBeyond(beyond)) [within, beyond] = [beyond, 2 * beyond];
  while (beyond - within > PAGE / 2) {
    const middle = (within + beyond) / 2;
    if (await goesBeyond(middle)) within = middle;
    else beyond = middle;
  }
  return Math.max(0, beyond - PAGE);
}

/** @param {Notice[]} notices */
export function noticeRows(notices) {
  // An evening's rulings must not bury the latest message.
  const message = notices.find(({ type }) => type === "announced");
  const latest = notices.filter((notice, at) => at < MOST_UNFOLDED || notice === message);
  const older = notices.filter((notice) => !latest.includes(notice)).slice(0, MOST_FOLDED);
  return html`
    ${latest.length ? rows(latest, row, "") : nothing}
    ${
      older.length
        ? html`<details>
            <summary>${t("Earlier messages and rulings")}</summary>
            ${rows(older, row, "")}
          </details>`
        : nothing
    }
  `;
}

/** @param {Notice[]} notices */
export function latestMessage(notices) {
  const message = notices.find(({ type }) => type === "announced");
  return message ? rows([message], row, "") : nothing;
}

/** @param {Notice} notice */
const row = (notice) => html`
  <div class="row">
    <span class="lines">
      <small>${ago(notice.at)} · ${noticeInWords(notice)}</small>
      <span
        class="said"
        dir="auto"
        .textContent=${notice.type === "announced" ? notice.data.text : notice.data.reason}
      ></span>
    </span>
  </div>
`;

/** @param {Competition} competition */
export function messageForm(competition) {
  const { at, where } = routesOf(competition);
  const send = thenReload(async (/** @type {import("../../ui/forms.js").Entries} */ entries) => {
    const text = entries.text("text").replaceAll("\r\n", "\n");
    await api(`POST ${at}/announcements`, where, { text });
    entries.clear();
    toast(t("Your message is sent."));
  });
  const field = textArea(t("It goes to every member's inbox, and anyone can read it"), "text", "");
  return form(field, t("Send to all"), send, { button: "" });
}
