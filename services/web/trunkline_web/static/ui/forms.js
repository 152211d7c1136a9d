// Forms whose fields are named for the API's, so that a refusal lands on the right one.

import { whileBusy } from "./buttons.js";
import { html, nothing } from "./view.js";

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
  /** @param {string} name */
  isOn = (name) => this.data.has(name);
  /** @param {string} name */
  all = (name) => this.data.getAll(name).map(String);
}

/**
 * @param {View} fields
 * @param {View} submit The button's text.
 * @param {(entries: Entries) => unknown} work
 * @param {{kind?: string, button?: string, beside?: View}} looks
 */
export function form(fields, submit, work, { kind = "", button = "primary", beside } = {}) {
  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.currentTarget);
    showProblem(element, "");
    whileBusy(
      event,
      () => work(new Entries(element)),
      (refusal) => showRefusal(element, refusal),
    );
  }
  return html`
    <form class="form ${kind}" @submit=${onSubmit}>
      ${fields}
      <p class="problem" role="alert"></p>
      <div class="actions"><button class="button ${button}">${submit}</button>${beside}</div>
    </form>
  `;
}

/** @param {HTMLFormElement} element @param {import("../api/refusals.js").Refusal} refusal */
function showRefusal(element, { faults: [fault], message }) {
  if (!fault) return showProblem(element, message);
  const field = element.elements.namedItem(fault.field);
  if (!(field instanceof HTMLElement)) return showProblem(element, fault.why);
  const label = field.closest("label")?.querySelector(".label")?.textContent;
  showProblem(element, label ? `${label}: ${fault.why}` : fault.why);
  field.closest("details")?.setAttribute("open", "");
  field.setAttribute("aria-invalid", "true");
  field.focus();
}

/** @param {HTMLFormElement} element @param {string} text */
function showProblem(element, text) {
  for (const field of element.elements) field.removeAttribute("aria-invalid");
  element.querySelector(".problem")?.replaceChildren(text);
}

/** @param {string} label @param {View} control @param {string} [hint] */
const labelled = (label, control, hint) => html`
  <div class="field">
    <label><span class="label">${label}</span>${control}</label>
    ${hint ? html`<small>${hint}</small>` : nothing}
  </div>
`;

/**
 * @param {string} label
 * @param {string} name
 * @param {{type?: string, value?: string | number | null, hint?: string, optional?: boolean,
 *   autocomplete?: string, min?: number | null, max?: number | null, step?: string,
 *   minLength?: number}} more
 */
export function input(label, name, more = {}) {
  const control = html`<input
    name=${name}
    type=${more.type ?? "text"}
    value=${more.value ?? nothing}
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

/** @param {string} label @param {string} name @param {string} value */
export const textArea = (label, name, value) =>
  labelled(label, html`<textarea name=${name} rows="3" .defaultValue=${value}></textarea>`);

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
    ${choices.map(
      ([choice, text]) =>
        html`<option value=${choice} .selected=${choice === value}>${text}</option>`,
    )}
  </select>`;
  return labelled(label, control, hint);
}

/**
 * @param {string} label
 * @param {string} name
 * @param {{on?: boolean, value?: string, hint?: string}} more
 */
export const checkbox = (label, name, { on = false, value = "on", hint } = {}) => html`
  <label class="tick">
    <input type="checkbox" name=${name} value=${value} ?checked=${on} />
    <span><span class="label">${label}</span>${hint ? html`<small>${hint}</small>` : nothing}</span>
  </label>
`;

/** @param {"current" | "new"} which @param {string} label */
export const password = (which, label = "Password", name = "password") =>
  input(label, name, {
    type: "password",
    autocomplete: `${which}-password`,
    ...(which === "new" && { minLength: 8, hint: "At least 8 characters." }),
  });
