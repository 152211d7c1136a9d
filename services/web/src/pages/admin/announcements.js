import { api } from "../../api/requests.js";
import { refreshServer } from "../../api/server.js";
import { changeButton, thenReload } from "../../ui/buttons.js";
import { form, textArea, timeSpan } from "../../ui/forms.js";
import { lines, rows } from "../../ui/lists.js";
import { t } from "../../ui/messages.js";
import { html } from "../../ui/view.js";
import { dateAndTime, DAY, HOUR, MINUTE } from "../../ui/words.js";

export async function openAnnouncements() {
  const { announcements } = await refreshServer();
  const announce = thenReload(
    async (/** @type {import("../../ui/forms.js").Entries} */ entries) => {
      const notice = { text: entries.text("text"), seconds: entries.seconds("seconds") ?? 0 };
      await api("POST /v1/admin/announcements", {}, notice);
      entries.clear();
    },
  );
  const fields = [
    textArea(t("What to tell everyone"), "text", ""),
    timeSpan(t("Show it for"), "seconds", {
      value: 7 * DAY,
      units: [DAY, HOUR],
      min: MINUTE,
      max: 365 * DAY,
    }),
  ];
  return () => html`
    <div class="columns">
      <section class="card">
        <h2>${t("New announcement")}</h2>
        <p class="faint">
          ${t("It shows at the top of the pages until each player dismisses it. Children see it too.")}
        </p>
        ${form(fields, t("Announce"), announce)}
      </section>
      <section class="stack">
        <h2>${t("Showing now")}</h2>
        ${rows(announcements, row, t("Nothing is being announced."))}
      </section>
    </div>
  `;
}

/** @param {Api["SiteAnnouncement"]} announcement */
const row = ({ id, text, ends_at }) => html`
  <div class="row">
    ${lines(html`<span class="written">${text}</span>`, t("Until {time}", { time: dateAndTime(ends_at) }))}
    ${changeButton(t("Take down"), () => api("DELETE /v1/admin/announcements/{announcement_id}", { announcement_id: id }), { kind: "small" })}
  </div>
`;
