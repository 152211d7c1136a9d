// Seeding by hand: the organiser taps the top seeds in order, and saves them.

import { api } from "../../api/requests.js";
import { button, changeButton } from "../../ui/buttons.js";
import { t } from "../../ui/messages.js";
import { toast } from "../../ui/toasts.js";
import { html, nothing } from "../../ui/view.js";

/** @type {string[] | null} What has been tapped and is not yet saved. */
let unsaved = null;

export const forgetSeeds = () => (unsaved = null);

/** @param {Api["TournamentView"]} tournament @param {Api["TournamentEntry"][]} entries */
export function seedsPanel({ id, seeding_ladder_id }, entries) {
  const names = entries.map(({ username }) => username);
  const saved = entries
    .filter(({ seed }) => seed)
    .toSorted((one, other) => (one.seed ?? 0) - (other.seed ?? 0))
    .map(({ username }) => username);
  const usernames = unsaved?.filter((name) => names.includes(name)) ?? saved;
  const chip = (/** @type {string} */ name) => {
    const seed = usernames.indexOf(name) + 1;
    const toggle = () =>
      (unsaved = seed ? usernames.filter((other) => other !== name) : [...usernames, name]);
    const face = html`<bdi>${name}</bdi>
      ${seed ? html`<small>${t("Seed {number}", { number: seed })}</small>` : nothing}`;
    return button(face, toggle, { kind: "chip", pressed: seed > 0 });
  };
  const save = async () => {
    await api("PUT /v1/tournaments/{tournament_id}/seeds", { tournament_id: id }, { usernames });
    forgetSeeds();
    toast(t("Saved."));
  };
  return html`
    <p class="faint">
      ${t("Tap the top seeds in order, the strongest first.")}
      ${seeding_ladder_id ? t("The rest follow by their places in the ladder, and then by lot.") : t("The rest follow by lot.")}
    </p>
    <div class="chips">${names.map(chip)}</div>
    <div class="actions">
      ${changeButton(t("Save seeds"), save, { kind: "primary", disabled: !unsaved })}
      ${button(t("Clear"), () => (unsaved = []), { disabled: !usernames.length })}
    </div>
  `;
}
