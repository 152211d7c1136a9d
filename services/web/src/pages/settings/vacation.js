import { api } from "../../api/requests.js";
import { changeButton, thenReload } from "../../ui/buttons.js";
import { form, timeSpan } from "../../ui/forms.js";
import { t, tn } from "../../ui/messages.js";
import { reloadNowAndThen } from "../../ui/router.js";
import { html } from "../../ui/view.js";
import { dateAndTime, DAY, duration, HOUR } from "../../ui/words.js";

const SHORTEST = HOUR;

/** @param {AbortSignal} signal */
export async function openVacation(signal) {
  const vacation = await api("GET /v1/me/vacation", {});
  const { away_until, bank_seconds, max_seconds, refill_seconds_per_day } = vacation;
  reloadNowAndThen(signal);
  const bank = { left: duration(bank_seconds), most: duration(max_seconds) };
  const heading = away_until
    ? t("Away until {when}", { when: dateAndTime(away_until) })
    : t("Going away?");
  return () => html`
    <section class="card">
      <h2>${heading}</h2>
      <p>
        ${t("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${away_until ? t("After this one you have {left} left, of at most {most}.", bank) : t("You have {left} left, of at most {most}.", bank)}
        ${tn("You earn a day for every day that you are not away.", "You earn a day for every {count} that you are not away.", Math.round(DAY / refill_seconds_per_day))}
        <progress value=${bank_seconds / max_seconds}></progress>
      </label>
      ${controls(vacation)}
    </section>
  `;
}

/** @param {Api["Vacation"]} vacation */
function controls({ away_until, bank_seconds }) {
  if (away_until) {
    const end = () => api("DELETE /v1/me/vacation", {});
    return html`<div class="actions">
      ${changeButton(t("I am back"), end, { kind: "primary" })}
    </div>`;
  }
  if (bank_seconds < SHORTEST)
    return html`<p class="note">
      ${t("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;
  const start = thenReload((/** @type {import("../../ui/forms.js").Entries} */ entries) =>
    api("PUT /v1/me/vacation", {}, { seconds: entries.seconds("seconds"), only_if_present: true }),
  );
  const length = timeSpan(t("Time away"), "seconds", {
    units: [DAY, HOUR],
    min: SHORTEST,
    max: bank_seconds,
    optional: true,
    hint: t("Leave it empty to use all that you have. Coming back early returns the rest."),
  });
  return form(length, t("Start vacation"), start);
}
