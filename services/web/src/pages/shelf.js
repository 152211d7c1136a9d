// The titles, each with its ways in.

import { api } from "../api/requests.js";
import { shortName } from "../titles/describing.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/messages.js";
import { navigate } from "../ui/router.js";
import { html, nothing } from "../ui/view.js";
import { ensurePlayer, mustSignIn } from "./admittance.js";
import { cover } from "./covers.js";

/** @typedef {import("./bot-levels.js").Suggestion} Suggestion */

/** The buttons keep their places, and only the one that is suggested changes. @param {Title[]} titles @param {Game[]} played @param {Record<string, Suggestion>} suggested */
export const shelf = (titles, played, suggested = {}) =>
  html`<div class="shelf">
    ${titles.map((title) => titleCard(title, !played.some((game) => game.title === title.key), suggested[title.key]))}
  </div>`;

/** @param {Title} title @param {boolean} isNewcomer @param {Suggestion} [suggestion] */
function titleCard(title, isNewcomer, suggestion) {
  const { key, name, description } = title;
  const learn = html`<a class="button ${isNewcomer ? "primary" : ""}" href="/learn/${key}"
    >${t("Learn to play")}</a
  >`;
  const play = button(t("Play a bot"), () => playBot(title, suggestion?.level), {
    kind: isNewcomer ? "" : "primary",
    label: t("Play a bot at {title}", { title: shortName(title) }),
  });
  const friends = html`<a class="button quiet" href="/new?title=${key}">${t("Play friends")}</a>`;
  const puzzle = html`<a class="button quiet daily" href="/puzzles/${key}"
    >${icon("lightbulb")}${t("Today's puzzle")}</a
  >`;
  return html`
    <section class="card title-card" aria-label=${name}>
      ${cover(key, "banner")}
      <h2>${name}</h2>
      <p>${description}</p>
      ${suggestion?.why ? html`<small>${suggestion.why}</small>` : nothing}
      <div class="ways-in">
        ${learn} ${mustSignIn() ? nothing : [play, friends]}
        <a class="button quiet" href="/rules/${key}">${t("Rules")}</a>
        ${mustSignIn() ? nothing : puzzle}
      </div>
    </section>
  `;
}

/** @param {Title} title */
export async function playBot({ key }, level = "normal") {
  await ensurePlayer();
  const request = {
    title: key,
    seats: [{ kind: "me" }, { kind: "bot", level }],
    visibility: "private",
  };
  const game = await api("POST /v1/games", {}, /** @type {Api["NewGame"]} */ (request));
  await navigate(`/games/${game.id}`);
}
