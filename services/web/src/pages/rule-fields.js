// The fields for a title's options and a clock, which games and ladders share.

import { choiceInWords } from "../titles/describing.js";
import { checkbox, input, select } from "../ui/forms.js";
import { t } from "../ui/messages.js";
import { html, keyed, redraw } from "../ui/view.js";
import { clockInWords, DAY, HOUR, MINUTE } from "../ui/words.js";

/** @typedef {import("../ui/forms.js").Entries} Entries */

const CLOCKS = [
  [5 * MINUTE, 30],
  [20 * MINUTE, MINUTE],
  [DAY, 12 * HOUR],
  [3 * DAY, DAY],
  [7 * DAY, 3 * DAY],
].map(([bank, increment]) => ({
  bank_seconds: bank,
  increment_seconds: increment,
  max_seconds: bank,
}));

/** @type {Record<string, string>} */
const PRESETS = { standard: t("Standard"), published: t("Published") };
const CASUAL_TIME_OUT = t(
  "Each player's time, which runs only on their turn. If it runs out, a bot plays that turn, and the third time-out forfeits the game.",
);

/** The title and the preset that a form is showing the options of. */
export class RuleChoice {
  preset = "standard";

  /** @param {Title[]} titles @param {string | null} key */
  constructor(titles, key) {
    this.titles = titles;
    this.title = titles.find((title) => title.key === key) ?? titles[0];
  }

  titleField() {
    const onChange = (/** @type {string} */ key) => {
      Object.assign(this, new RuleChoice(this.titles, key));
      redraw();
    };
    const choices = this.titles.map(({ key, name }) => pair(key, name));
    return select(t("Game"), "title", choices, { value: this.title.key, onChange });
  }

  /** @param {"presets" | "ladder_presets"} which */
  optionFields(which) {
    const { title, preset } = this;
    const onChange = (/** @type {string} */ name) => {
      this.preset = name;
      redraw();
    };
    const choices = Object.keys(title[which]).map((name) => pair(name, PRESETS[name] ?? name));
    const hint = t("Standard is Trunkline's own. Published is as in the board game's rule book.");
    const presets = select(t("Rules"), "preset", choices, { value: preset, onChange, hint });
    return keyed(title, optionFields(title, title[which][preset], presets));
  }
}

/** @param {Title} title @param {Record<string, any>} values @param {View} [beside] */
export function optionFields(title, values, beside) {
  const [map, ...others] = title.options.map((field) =>
    optionField(title, field, values[field.key]),
  );
  return html`
    <div class="pair">${map}${beside}</div>
    <details>
      <summary>${t("Fine-tune the rules")}</summary>
      <div class="stack">${keyed(JSON.stringify(values), others)}</div>
    </details>
  `;
}

/** @param {Title} title @param {Api["OptionField"]} field @param {any} value */
function optionField(title, field, value) {
  const [name, hint] = [`options.${field.key}`, field.key === "map" ? "" : field.description];
  if (field.type === "boolean") return checkbox(field.label, name, { on: value, hint });
  if (field.choices) {
    const choices = field.choices.map((choice) =>
      pair(choice, choiceInWords(title, field, choice)),
    );
    return select(field.label, name, choices, { value, hint });
  }
  const range = { min: field.minimum, max: field.maximum, optional: field.nullable };
  return input(field.label, name, { type: "number", value, hint, ...range });
}

/** @param {Title} title @param {Entries} entries @returns {Record<string, unknown>} */
export function optionsIn(title, entries) {
  const valueOf = (/** @type {Api["OptionField"]} */ { key, type, choices }) => {
    const name = `options.${key}`;
    if (type === "boolean") return entries.isOn(name);
    if (choices) return choices.find((choice) => String(choice) === entries.text(name));
    return entries.text(name) ? entries.number(name) : null;
  };
  return Object.fromEntries(title.options.map((field) => [field.key, valueOf(field)]));
}

/** @param {Api["Clock"]} [current] It may have been set through the API, to anything. */
export function clockField(current = CLOCKS[3], hint = CASUAL_TIME_OUT) {
  const texts = new Map(
    [...CLOCKS, current].map((clock) => [JSON.stringify(clock), clockInWords(clock)]),
  );
  return select(t("Clock"), "clock", [...texts], { value: JSON.stringify(current), hint });
}

/** @param {Entries} entries @returns {Api["Clock"]} */
export const clockIn = (entries) => JSON.parse(entries.text("clock"));

/** @template Value @param {Value} value @param {string} text @returns {[Value, string]} */
export const pair = (value, text) => [value, text];
