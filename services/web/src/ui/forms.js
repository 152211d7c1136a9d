// Forms whose fields are named for the API's, so that a refusal lands on the right one.
//
// When a page is fetched again, a field whose value has changed on the server shows the new one,
// and every other keeps what was typed.

import { whileBusy } from "./buttons.js";
import { unitOf } from "./durations.js";
import { clearFault, faultsIn, showFaults } from "./faults.js";
import { t, tn } from "./messages.js";
import { toast } from "./toasts.js";
import { html, keyed, nothing } from "./view.js";
import { UNITS } from "./words.js";

const SHORTEST_PASSWORD = 8;

/** What a form holds as it is sent. */
export class Entries {
  /** @param {HTMLFormElement} element */
  constructor(element) {
    this.data = new FormData(element);
    const written = (/** @type {FormData} */ data) => JSON.stringify([...data]);
    /** Unless the player has typed on while it was being sent. */
    this.clear = () => {
      if (written(new FormData(element)) === written(this.data)) element.reset();
    };
  }

  /** As it was typed, for a password. @param {string} name */
  exact = (name) => String(this.data.get(name) ?? "");
  /** @param {string} name */
  text = (name) => this.exact(name).trim();
  /** @param {string} name */
  number = (name) => Number(this.text(name));
  /** Of a `timeSpan`, or null if it is empty. @param {string} name */
  seconds = (name) =>
    this.text(name) ? Math.round(this.number(name) * this.number(`${name}:unit`)) : null;
  /** @param {string} name */
  isOn = (name) => this.data.has(name);
  /** @param {string} name */
  all = (name) => this.data.getAll(name).map(String);
}

/**
 * @param {View} fields
 * @param {View} submit The button's text.
 * @param {(entries: Entries) => unknown} work
 * @param {{kind?: string, button?: string, beside?: View, isCheckedByServer?: boolean}} looks
 *   `isCheckedByServer` is for a form in which the server finds every fault that the browser would,
 *   and more. It is sent as it is, so that they all show at once.
 */
export function form(fields, submit, work, looks = {}) {
  const { kind = "", button = "primary", beside, isCheckedByServer } = looks;
  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.currentTarget);
    const faults = isCheckedByServer ? {} : faultsIn(element);
    showFaults(element, faults);
    if (Object.keys(faults).length) return;
    whileBusy(
      event,
      () => work(new Entries(element)),
      (refusal) => showRefusal(element, refusal),
    );
  }
  const onInput = (/** @type {{target: Element}} */ { target }) => clearFault(target);
  return html`
    <form class="form ${kind}" novalidate @submit=${onSubmit} @input=${onInput}>
      ${fields}
      <p class="problem" role="alert"></p>
      <div class="actions"><button class="button ${button}">${submit}</button>${beside}</div>
    </form>
  `;
}

/** @param {HTMLFormElement} element @param {import("../api/refusals.js").Refusal} refusal */
function showRefusal(element, { code, faults, message }) {
  if (!element.isConnected) return toast(message);
  if (code === "username_taken") return showFaults(element, { username: { code } });
  showFaults(element, faults, Object.keys(faults).length ? "" : message);
}

/** @param {string} [hint] */
const notes = (hint) =>
  html`<small class="fault"></small>${hint ? html`<small>${hint}</small>` : nothing}`;

/** @param {string} label @param {View} control @param {string} [hint] */
const labelled = (label, control, hint) => html`
  <div class="field">
    <label><span class="label">${label}</span>${control}</label>
    ${notes(hint)}
  </div>
`;

/**
 * @param {string} label
 * @param {string} name
 * @param {{type?: string, value?: string | number | null, hint?: string, optional?: boolean,
 *   autocomplete?: string, min?: number | null, max?: number | null, minLength?: number,
 *   step?: "any"}} more
 */
export function input(label, name, more = {}) {
  const control = html`<input
    name=${name}
    type=${more.type ?? "text"}
    value=${more.value ?? nothing}
    .value=${String(more.value ?? "")}
    ?required=${!more.optional}
    autocomplete=${more.autocomplete ?? "off"}
    autocapitalize=${name.includes("username") ? "none" : nothing}
    min=${more.min ?? nothing}
    max=${more.max ?? nothing}
    step=${more.step ?? nothing}
    minlength=${more.minLength ?? nothing}
  />`;
  return labelled(label, control, more.hint);
}

/**
 * A length of time, as an amount and a unit. All its options are in seconds.
 * @param {string} label
 * @param {string} name
 * @param {{value?: number | null, units: number[], min: number, max: number, hint?: string,
 *   optional?: boolean}} more `units` run from the usual one. A value that needs another adds it.
 */
export function timeSpan(label, name, { value, units, min, max, hint, optional }) {
  const unit = value ? unitOf(value).seconds : units[0];
  const offered = UNITS.filter(({ seconds }) => seconds === unit || units.includes(seconds));
  // The amount and the unit change together, or a newer value would be read in a unit chosen here.
  const controls = html`
    <label>
      <span class="label">${label}</span>
      <input
        name=${name}
        type="number"
        step="any"
        inputmode="decimal"
        value=${value == null ? nothing : value / unit}
        ?required=${!optional}
        data-least=${min}
        data-most=${max}
      />
    </label>
    <select name="${name}:unit" aria-label=${t("{label}: unit", { label })}>
      ${offered.map(({ seconds, name }) => option(seconds, name, seconds === unit))}
    </select>
  `;
  return html`<div class="field duration">${keyed(value, controls)}${notes(hint)}</div>`;
}

/** @param {string} label @param {string} name @param {string} value */
export const textArea = (label, name, value) =>
  labelled(
    label,
    html`<textarea name=${name} rows="3" .defaultValue=${value} .value=${value}></textarea>`,
  );

/**
 * @param {string} label
 * @param {string} name
 * @param {[value: string | number, text: string][]} choices
 * @param {{value?: string | number, hint?: string, onChange?: (value: string) => void}} more
 */
export function select(label, name, choices, { value, hint, onChange } = {}) {
  const changed = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    onChange?.(target.value);
  const control = html`<select name=${name} @change=${changed}>
    ${choices.map(([choice, text]) => option(choice, text, choice === value))}
  </select>`;
  return labelled(label, control, hint);
}

/** @param {string | number} value @param {string} text @param {boolean} isChosen */
const option = (value, text, isChosen) =>
  html`<option value=${value} .selected=${isChosen}>${text}</option>`;

/**
 * @param {string} label
 * @param {string} name
 * @param {{on?: boolean, value?: string, hint?: string}} more
 */
export const checkbox = (label, name, { on = false, value = "on", hint } = {}) => html`
  <label class="tick">
    <input type="checkbox" name=${name} value=${value} ?checked=${on} .checked=${on} />
    <span><span class="label">${label}</span>${hint ? html`<small>${hint}</small>` : nothing}</span>
  </label>
`;

/** @param {string} legend @param {View} checkboxes They share a name. */
export const atLeastOne = (legend, checkboxes) => html`
  <fieldset class="field" data-required>
    <legend>${legend}</legend>
    ${checkboxes}${notes()}
  </fieldset>
`;

/** @param {"current" | "new"} which @param {string} label */
export const password = (which, label = t("Password"), name = "password") =>
  input(label, name, {
    type: "password",
    autocomplete: `${which}-password`,
    ...(which === "new" && {
      minLength: SHORTEST_PASSWORD,
      hint: tn("At least {count} character.", "At least {count} characters.", SHORTEST_PASSWORD),
    }),
  });
