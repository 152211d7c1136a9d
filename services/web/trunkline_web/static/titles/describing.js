// A title, and a game's options, from what /v1/titles says of them.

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
  const labels = field.choice_labels;
  return value === null ? "No limit" : (labels?.[String(value)] ?? String(value));
}

/** @param {Title} title @param {Record<string, unknown>} options */
export const optionsInWords = (title, options) =>
  title.options.map((field) => [field.label, choiceInWords(title, field, options[field.key])]);
