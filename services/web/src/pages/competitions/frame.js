// The heading of an organiser's page, and its cards.

import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { homeOf } from "./competition.js";

/** @param {import("./competition.js").Competition} competition @param {View} beside */
export const heading = (competition, beside = nothing) => html`
  <header class="heading">
    <div class="lines">
      <h1>${t("Organise")}</h1>
      <p>
        <a href=${homeOf(competition)}><bdi>${competition.name}</bdi></a>
      </p>
    </div>
    ${beside}
  </header>
`;

/** @param {string} title @param {View} content */
export const card = (title, content, kind = "") => html`
  <section class="card ${kind}" aria-label=${title}>
    <h2>${title}</h2>
    ${content}
  </section>
`;

/** For what is seldom needed. @param {string} title @param {View} content */
export const foldedCard = (title, content) => html`
  <details class="card seldom">
    <summary>${title}</summary>
    <div class="stack">${content}</div>
  </details>
`;

export const adminsNote = () =>
  html`<p class="note">
    ${t("You are here as an admin, and what you change goes in the audit log.")}
  </p>`;
