// What a person sees of a ladder for bots, in place of a button to join it.

import { t } from "../../ui/messages.js";
import { html } from "../../ui/view.js";

export function enteringABot() {
  // Not for people
  const [command, flag] = [`python examples/bot.py ${location.origin}`, "--ladder"];
  return html`
    <p>
      ${t("Only programs play here. To enter yours, make a bot account for it through the API, and run the example bot with that account's token.")}
    </p>
    <p>
      <code class="command" dir="ltr">${command} <span>${flag}</span></code>
    </p>
    <p class="faint">${t("The manual's page “Writing a bot” has every step.")}</p>
    <div class="actions">
      <a class="button" href="/docs" target="_blank">${t("API reference")}</a>
      <a class="button" href="/records">${t("Watch a saved game")}</a>
    </div>
  `;
}
