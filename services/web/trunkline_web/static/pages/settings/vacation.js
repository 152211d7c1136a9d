import { api } from "../../api/requests.js";
import { changeButton, thenReload } from "../../ui/buttons.js";
import { form, timeSpan } from "../../ui/forms.js";
import { html } from "../../ui/view.js";
import { dateAndTime, DAY, duration, HOUR } from "../../ui/words.js";

export async function openVacation() {
  const { away_until, bank_seconds, max_seconds, refill_seconds_per_day } = await api(
    "GET /v1/me/vacation",
    {},
  );
  const start = thenReload((/** @type {import("../../ui/forms.js").Entries} */ entries) => {
    return api("PUT /v1/me/vacation", {}, { seconds: entries.seconds("seconds") });
  });
  const days = timeSpan("Time away", "seconds", {
    units: [DAY, HOUR],
    min: HOUR,
    max: bank_seconds,
    optional: true,
    hint: "Leave it empty to use all that you have. Coming back early returns the rest.",
  });
  return () => html`
    <section class="card">
      <h2>${away_until ? `Away until ${dateAndTime(away_until)}` : "Going away?"}</h2>
      <p>
        A vacation stops your clock in games where it holds a day or more, and rated ladders give
        you no new games. You can still take turns.
      </p>
      <label class="waiting">
        You have ${duration(bank_seconds)} left, of at most ${duration(max_seconds)}. You earn a day
        for every ${Math.round(DAY / refill_seconds_per_day)} that you are not away.
        <progress value=${bank_seconds / max_seconds}></progress>
      </label>
      ${
        away_until
          ? html`<div class="actions">
              ${changeButton("I am back", () => api("DELETE /v1/me/vacation", {}), { kind: "primary" })}
            </div>`
          : form(days, "Start vacation", start)
      }
    </section>
  `;
}
