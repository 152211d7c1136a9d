// How a tournament works, and its link.

import { optionsInWords } from "../../titles/describing.js";
import { button } from "../../ui/buttons.js";
import { facts } from "../../ui/lists.js";
import { t } from "../../ui/messages.js";
import { copyable } from "../../ui/sharing.js";
import { html, nothing } from "../../ui/view.js";
import { dateAndTime } from "../../ui/words.js";
import { namesOf } from "../competitions/notice-words.js";
import { paceInWords, stageInWords } from "./describing.js";

/** @param {Tournament} tournament @param {Title[]} titles */
export function howItWorks(tournament, titles) {
  const { stages, league, organiser_id, organiser_username, co_organisers, starts_at } = tournament;
  const title = titles.find(({ key }) => key === tournament.title);
  const owner =
    organiser_id && organiser_username
      ? [{ account_id: organiser_id, username: organiser_username }]
      : [];
  const organisers = namesOf([...owner, ...co_organisers]);
  return html`
    <details class="card explained" ?open=${!tournament.progress}>
      <summary>${league ? t("How this league works") : t("How this tournament works")}</summary>
      <div class="stack">
        <ol class="stage-list">
          ${stages.map((_, index) => html`<li>${stageInWords(tournament, index)}</li>`)}
        </ol>
        <p>${paceInWords(tournament)} ${t("Running out of time forfeits the game.")}</p>
      </div>
    </details>
    <details class="card">
      <summary>${t("Rules and organisers")}</summary>
      ${facts([
        ...(organisers ? [[t("Organised by"), organisers]] : []),
        ...(starts_at ? [[t("Start time"), dateAndTime(starts_at)]] : []),
        [t("Vacation stops clocks"), tournament.allow_vacation ? t("Yes") : t("No")],
        [t("Take-backs"), tournament.allow_take_backs ? t("If the others agree") : t("No")],
        ...(title ? optionsInWords(title, tournament.options) : []),
      ])}
    </details>
  `;
}

/** @param {Tournament} tournament */
export function shareLink({ id, name, private: isPrivate }) {
  if (isPrivate) return nothing;
  const url = `${location.origin}/tournaments/${id}`;
  // It rejects when the player closes the sheet.
  const share = () => navigator.share({ title: name, url }).catch(() => {});
  return html`
    <h3>${t("Share this tournament")}</h3>
    ${copyable(t("Link to this tournament"), url)}
    ${"share" in navigator ? button(t("Share"), share) : nothing}
  `;
}
