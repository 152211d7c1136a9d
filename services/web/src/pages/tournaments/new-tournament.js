import { andBack } from "../../api/addresses.js";
import { titles } from "../../api/catalogue.js";
import { api } from "../../api/requests.js";
import { account, isChild } from "../../api/session.js";
import { form } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { drawNow, html, keyed } from "../../ui/view.js";
import { afterCreating } from "../competitions/for-a-group.js";
import { notForAChild } from "../competitions/privacy.js";
import { aboutFields, aboutIn } from "../ladders/settings-fields.js";
import { optionsIn, RuleChoice } from "../rule-fields.js";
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
import { TEMPLATES } from "./templates.js";

/** @returns {Promise<Page>} */
export async function openNewTournament() {
  if (isChild()) return notForAChild();
  const body = (account()?.guest ?? true) ? signUpFirst : await creationForm();
  return {
    title: t("New tournament"),
    view: () =>
      html`<div class="narrow stack">
        <h1>${t("New tournament")}</h1>
        ${body()}
      </div>`,
  };
}

const signUpFirst = () => html`
  <p class="note">
    <span>${t("An organiser needs an account.")}</span>
    <a class="button small" href=${andBack("/sign-up")}>${t("Sign up")}</a>
  </p>
`;

async function creationForm() {
  const [all, ladders] = await Promise.all([titles(), laddersToSeedBy()]);
  const rules = new RuleChoice(all, null);
  let plan = new Plan(TEMPLATES[0].settings, TEMPLATES[0].players);

  const choice = (
    /** @type {import("./templates.js").Template} */ { name, hint, settings, players },
  ) => {
    const choose = () => {
      plan = new Plan(settings, players);
      drawNow();
    };
    return html`
      <label class="tick">
        <input
          type="radio"
          name="template"
          ?checked=${settings === plan.settings}
          @input=${choose}
        />
        <span><span class="label">${name}</span><small>${hint}</small></span>
      </label>
    `;
  };
  const fields = () => html`
    ${aboutFields()} ${rules.titleField()}
    <fieldset>
      <legend>${t("Begin from")}</legend>
      ${TEMPLATES.map(choice)}
    </fieldset>
    ${keyed(plan, plan.preview())}
    <div>
      ${folded(plan.settings.league ? t("Divisions and seasons") : t("Stages"), plan.fields(rules.title.max_players))}
      ${folded(t("Start and sign-up"), [startFields(plan.settings), entryFields(plan.settings)])}
      ${folded(t("Clock and rounds"), keyed(plan, paceFields(plan.settings)))}
      ${folded(t("Seeding and tie-breaks"), orderFields(plan.settings, ladders))}
      ${folded(t("Map and rules"), rules.optionFields("ladder_presets"))}
    </div>
  `;
  const create = async (/** @type {import("../../ui/forms.js").Entries} */ entries) => {
    const request = {
      ...aboutIn(entries),
      ...plan.stagesIn(entries),
      ...startIn(entries, plan.settings),
      ...entryIn(entries, plan.settings),
      ...paceIn(entries),
      ...orderIn(entries),
      title: rules.title.key,
      options: optionsIn(rules.title, entries),
    };
    requireFallingPoints(request.stages);
    const made = await api(
      "POST /v1/tournaments",
      {},
      /** @type {Api["NewTournament"]} */ (request),
    );
    await afterCreating(made);
  };
  return () =>
    html`<div @input=${() => plan.follow()}>
      ${form(fields(), t("Create tournament"), create, { kind: "card" })}
    </div>`;
}
