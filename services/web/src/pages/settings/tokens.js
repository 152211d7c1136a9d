import { everyItem } from "../../api/listing.js";
import { api } from "../../api/requests.js";
import { button, changeButton, thenReload } from "../../ui/buttons.js";
import { ask, showOnce } from "../../ui/dialogs.js";
import { atLeastOne, checkbox, form, input, select } from "../../ui/forms.js";
import { lines, rows } from "../../ui/lists.js";
import { t, tc, tx } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { ago, date, DAY, duration, listed } from "../../ui/words.js";
import { pair } from "../rule-fields.js";

const LIVES = [
  pair(30 * DAY, duration(30 * DAY)),
  pair(365 * DAY, t("A year")),
  pair(0, t("Until revoked")),
];

/** @type {Record<string, {name: string, hint: string}>} */
const SCOPES = {
  public: { name: tc("scope", "Watch"), hint: t("See only what is public, as a scoreboard does.") },
  notify: { name: tc("scope", "Notify"), hint: t("Get your notifications, and see no secret.") },
  read: { name: tc("scope", "Read"), hint: t("See your games, secret cards too.") },
  play: { name: tc("scope", "Play"), hint: t("Read, and take turns as you.") },
  organise: {
    name: tc("scope", "Organise"),
    hint: t("Create and run your ladders and tournaments."),
  },
};

/** @param {string[]} scopes */
export const scopesInWords = (scopes) =>
  listed(scopes.map((scope) => SCOPES[scope]?.name ?? scope));

export async function openTokens() {
  const [tokens, devices] = await Promise.all([
    everyItem("GET /v1/me/tokens", {}),
    everyItem("GET /v1/me/devices", {}),
  ]);
  const create = thenReload(async (/** @type {import("../../ui/forms.js").Entries} */ entries) => {
    const { token } = await api(
      "POST /v1/me/tokens",
      {},
      {
        name: entries.text("name"),
        scopes: /** @type {Api["PersonalTokenRequest"]["scopes"]} */ (entries.all("scopes")),
        expires_in_seconds: entries.number("expires_in_seconds") || null,
      },
    );
    entries.clear();
    showOnce(t("Your new token"), token);
  });
  const scopes = Object.entries(SCOPES).map(([value, { name, hint }]) =>
    checkbox(name, "scopes", { value, on: value === "public", hint }),
  );
  const fields = html`
    <div class="pair">
      ${input(t("Name"), "name")} ${select(t("Lasts for"), "expires_in_seconds", LIVES)}
    </div>
    ${atLeastOne(t("It may"), scopes)}
  `;
  const docs = (/** @type {string} */ words) => html`<a href="/docs" target="_blank">${words}</a>`;
  return () => html`
    <section class="card" aria-label=${t("Personal tokens")}>
      <h2>${t("Personal tokens")}</h2>
      <p class="faint">
        ${tx("Give a program one of these, never your password. It then uses <docs>the API</docs>.", { docs })}
      </p>
      ${tokens.length ? rows(tokens, tokenRow, "") : nothing}
      ${form(fields, t("Create token"), create)}
    </section>
    <section class="card" aria-label=${t("Signed-in devices")}>
      <h2>${t("Signed-in devices")}</h2>
      ${rows(devices, deviceRow, "")}
    </section>
  `;
}

/** @param {{last_used_at: string | null}} token */
export const lastUse = ({ last_used_at }) =>
  last_used_at ? t("Used {when}", { when: ago(last_used_at) }) : t("Never used");

/** @param {Api["IssuedToken"]} token */
function tokenRow(token) {
  const { id, name, scopes, expires_at } = token;
  const details = [
    scopesInWords(scopes ?? []),
    lastUse(token),
    expires_at && t("Ends on {date}", { date: date(expires_at) }),
  ];
  const revoke = () => api("DELETE /v1/me/tokens/{token_id}", { token_id: id });
  const question = {
    title: t("Revoke {name}?", { name }),
    text: t(
      "A program that uses it stops working, and its webhooks are removed. This cannot be undone.",
    ),
    yes: t("Revoke"),
  };
  return html`<div class="row">
    ${lines(name, details.filter(Boolean).join(" · "))}
    ${button(t("Revoke"), () => ask(question, thenReload(revoke)), { kind: "small", label: t("Revoke {name}", { name }) })}
  </div>`;
}

/** @param {Api["IssuedToken"]} device */
function deviceRow(device) {
  const { id, name, current } = device;
  const signOut = () => api("DELETE /v1/me/devices/{device_id}", { device_id: id });
  return html`<div class="row">
    ${lines(name, current ? t("This one") : lastUse(device))}
    ${current ? nothing : changeButton(t("Sign out"), signOut, { kind: "small", label: t("Sign out {name}", { name }) })}
  </div>`;
}
