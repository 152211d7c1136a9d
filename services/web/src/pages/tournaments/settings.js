// Changing a tournament's settings. Only what was edited is sent, so an old page undoes nothing.

import { titles } from "../../api/catalogue.js";
import { api } from "../../api/requests.js";
import { noticePage } from "../../ui/failure-page.js";
import { form } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { navigate } from "../../ui/router.js";
import { toast } from "../../ui/toasts.js";
import { html, keyed, nothing } from "../../ui/view.js";
import { aboutFields, aboutIn } from "../ladders/settings-fields.js";
import { optionFields, optionsIn } from "../rule-fields.js";
import { Plan } from "./plan.js";
import {
  entryFields,
  entryIn,
  folded,
  laddersToSeedBy,
  orderFields,
  orderIn,
  paceFields,
  paceIn,
  startFields,
  startIn,
} from "./settings-fields.js";
import { requireFallingPoints } from "./stage-fields.js";
import { isOver, mayGovern } from "./words.js";

/** @typedef {import("../../ui/forms.js").Entries} Entries */

const USUAL_TURNOUT = 12;

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openTournamentSettings({ params }) {
  const tournament = await api("GET /v1/tournaments/{tournament_id}", { tournament_id: params.id });
  if (!mayGovern(tournament))
    return noticePage(
      t("For organisers only"),
      t("Only a tournament's organisers can change its settings."),
    );
  const [all, ladders] = await Promise.all([titles(), laddersToSeedBy()]);
  const title = all.find(({ key }) => key === tournament.title);
  const body =
    isOver(tournament) || !title ? renaming(tournament) : settingsForm(tournament, title, ladders);
  return {
    title: t("Tournament settings"),
    view: () => html`
      <div class="narrow stack">
        <header>
          <h1>${t("Tournament settings")}</h1>
          <a href="/tournaments/${tournament.id}"><bdi>${tournament.name}</bdi></a>
        </header>
        ${keyed(tournament, body())}
      </div>
    `,
  };
}

/** @param {Tournament} tournament */
const renaming = (tournament) => () =>
  form(
    about(tournament),
    t("Save settings"),
    (entries) => save(tournament, edited(aboutIn(entries), tournament)),
    { kind: "card" },
  );

/** A ladder's fields fit, as they use only what both have. @param {Tournament} tournament */
const about = ({ name, description, chat, private: isPrivate }) =>
  aboutFields(/** @type {Ladder} */ ({ name, description, chat, private: isPrivate }));

/** @param {Tournament} tournament @param {Title} title @param {Ladder[]} ladders */
function settingsForm(tournament, title, ladders) {
  const { league, member_count } = tournament;
  const hasStarted = tournament.status !== "registering";
  const plan =
    hasStarted && !league
      ? null
      : new Plan(tournament, member_count > 1 ? member_count : USUAL_TURNOUT);
  const whatIsFixed = league
    ? t(
        "The league has started, so its seeding and tie-breaks are fixed. Changes to the divisions apply from the next season.",
      )
    : t(
        "The tournament has started, so its stages, seeding and tie-breaks are fixed. Running games keep their rules.",
      );
  const fields = () => html`
    ${hasStarted ? html`<p class="note">${whatIsFixed}</p>` : nothing} ${about(tournament)}
    ${plan?.preview()}
    <div>
      ${plan && folded(league ? t("Divisions and seasons") : t("Stages"), plan.fields(title.max_players))}
      ${hasStarted ? folded(t("Late sign-up"), entryFields(tournament)) : folded(t("Start and sign-up"), [startFields(tournament), entryFields(tournament)])}
      ${folded(t("Clock and rounds"), paceFields(tournament))}
      ${hasStarted ? nothing : folded(t("Seeding and tie-breaks"), orderFields(tournament, ladders))}
      ${folded(t("Map and rules"), optionFields(title, tournament.options))}
    </div>
  `;
  const submit = (/** @type {Entries} */ entries) => {
    const typed = {
      ...aboutIn(entries),
      ...plan?.stagesIn(entries),
      ...entryIn(entries, tournament),
      ...paceIn(entries),
      ...(!hasStarted && { ...startIn(entries, tournament), ...orderIn(entries) }),
    };
    requireFallingPoints(typed.stages ?? []);
    const options = edited(optionsIn(title, entries), tournament.options);
    // Even empty options would move the tournament to its map's latest edition.
    return save(tournament, {
      ...edited(typed, tournament),
      ...(Object.keys(options).length && { options }),
    });
  };
  return () =>
    html`<div @input=${plan?.follow}>
      ${form(fields(), t("Save settings"), submit, { kind: "card" })}
    </div>`;
}

/** @param {object} typed @param {Record<string, unknown>} shown */
function edited(typed, shown) {
  const differs = (/** @type {[string, unknown]} */ [name, value]) =>
    JSON.stringify(value) !== JSON.stringify(shown[name]);
  return Object.fromEntries(Object.entries(typed).filter(differs));
}

/** @param {Tournament} tournament @param {Api["TournamentChanges"]} changes */
async function save({ id }, changes) {
  if (!Object.keys(changes).length) return toast(t("You changed nothing, so nothing was saved."));
  await api("PATCH /v1/tournaments/{tournament_id}", { tournament_id: id }, changes);
  toast(t("Saved."));
  await navigate(`/tournaments/${id}`);
}
