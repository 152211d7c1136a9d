import { andBack } from "../../api/addresses.js";
import { titles } from "../../api/catalogue.js";
import { api } from "../../api/requests.js";
import { account, isChild } from "../../api/session.js";
import { form, select } from "../../ui/forms.js";
import { t, tn } from "../../ui/messages.js";
import { html, nothing, redraw } from "../../ui/view.js";
import { afterCreating } from "../competitions/for-a-group.js";
import { notForAChild } from "../competitions/privacy.js";
import { optionsIn, pair, RuleChoice } from "../rule-fields.js";
import { aboutFields, aboutIn, conductFields, conductIn, seasonsIn } from "./settings-fields.js";

const FORMATS = [
  pair("rated", t("Rated: the server pairs the members")),
  pair("challenge", t("Challenge: members pick whom to play")),
];

/** @returns {Promise<Page>} */
export async function openNewLadder() {
  if (isChild()) return notForAChild();
  const rules = new RuleChoice(await titles(), null);
  let format = "rated";
  const onChange = (/** @type {string} */ chosen) => {
    format = chosen;
    redraw();
  };
  const sizes = () =>
    Array.from({ length: rules.title.max_players - 1 }, (_, index) =>
      pair(index + 2, tn("{count} player", "{count} players", index + 2)),
    );
  const fields = () => html`
    ${aboutFields()} ${rules.titleField()}
    ${select(t("Format"), "format", FORMATS, { value: format, onChange })}
    ${format === "rated" ? select(t("Table size"), "table_size", sizes()) : nothing}
    ${rules.optionFields("ladder_presets")} ${conductFields()}
  `;
  const create = async (/** @type {import("../../ui/forms.js").Entries} */ entries) => {
    const request = {
      ...aboutIn(entries),
      ...conductIn(entries),
      options: optionsIn(rules.title, entries),
      seasons: seasonsIn(entries),
      title: rules.title.key,
      format,
      table_size: entries.number("table_size") || 2,
    };
    const made = await api("POST /v1/ladders", {}, /** @type {Api["NewLadder"]} */ (request));
    await afterCreating(made);
  };
  return {
    title: t("New ladder"),
    view: () => html`
      <div class="narrow stack">
        <h1>${t("New ladder")}</h1>
        ${
          (account()?.guest ?? true)
            ? html`<p class="note">
                <span>${t("An organiser needs an account.")}</span>
                <a class="button small" href=${andBack("/sign-up")}>${t("Sign up")}</a>
              </p>`
            : form(fields(), t("Create ladder"), create, { kind: "card" })
        }
      </div>
    `,
  };
}
