// A title, and a game's options, from what /v1/titles says of them.

/** @type {Record<string, {label: string, choices: Record<string, string>}>} Where the API's words are a programmer's. */
const REWORDED = {
  completion: {
    label: "Missing rails",
    choices: { auto: "Counted automatically", manual: "Laid by each player" },
  },
};

/** @param {Api["OptionField"]} field */
export const labelOf = ({ key, label }) => REWORDED[key]?.label ?? label;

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
  if (typeof value === "boolean") return value ? "Yes" : "No";
  const labels = REWORDED[field.key]?.choices ?? field.choice_labels;
  return value === null ? "No limit" : (labels?.[String(value)] ?? String(value));
}

/** @param {Title} title @param {Record<string, unknown>} options */
export const optionsInWords = (title, options) =>
  title.options.map((field) => [labelOf(field), choiceInWords(title, field, options[field.key])]);
