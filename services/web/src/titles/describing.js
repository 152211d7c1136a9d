// A title, and a game's options, from what /v1/titles says of them.

import { t } from "../ui/messages.js";
import { html } from "../ui/view.js";

/** "First Journey", without its series. @param {Title} title */
export const shortName = (title) => title.name.split(": ").at(-1) ?? title.name;

/** @param {Title[]} titles @param {string} key */
export function nameOfTitle(titles, key) {
  const title = titles.find((one) => one.key === key);
  return title ? shortName(title) : key;
}

/** @param {Title} title @param {{options: {map: string}}} game */
export const mapName = (title, { options }) =>
  title.maps.find(({ key }) => key === options.map)?.name ?? options.map;

/** @param {Title} title @param {Api["OptionField"]} field @param {unknown} value */
export function choiceInWords(title, field, value) {
  if (field.key === "map") return mapName(title, { options: { map: String(value) } });
  if (typeof value === "boolean") return value ? t("Yes") : t("No");
  const labels = field.choice_labels;
  return value === null ? t("No limit") : (labels?.[String(value)] ?? String(value));
}

/** @param {Title} title @param {Record<string, unknown>} options */
export const optionsInWords = (title, options) =>
  title.options.map((field) => [field.label, choiceInWords(title, field, options[field.key])]);

/** Of a list of rules. @param {string} heading @param {string} text */
export const item = (heading, text) => html`<li><b>${heading}</b> ${text}</li>`;
