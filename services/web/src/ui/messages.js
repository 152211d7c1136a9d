// Every sentence of the client passes through here, in the manner of gettext: its English text is
// its key in a catalogue. `tools/messages.js` collects them, so each must be written out in its call.

/** @typedef {Record<string, string | number>} Values For a message's `{placeholders}`. */

export const language = document.documentElement.lang;

/** @type {Record<string, string[]>} Each message's forms, in the order of `PLURAL_FORMS`. An English page has none. */
const catalogue = JSON.parse(document.getElementById("catalogue")?.textContent || "{}");
const plurals = new Intl.PluralRules(language);
const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"].filter((form) =>
  /** @type {string[]} */ (plurals.resolvedOptions().pluralCategories).includes(form),
);

/** @param {string} text @param {Values} values */
export const t = (text, values = {}) => filled(catalogue[text]?.[0] ?? text, values);

/** For a short text that means different things in different places. @param {string} context @param {string} text @param {Values} values */
export const tc = (context, text, values = {}) =>
  filled(catalogue[`${context}\u0004${text}`]?.[0] ?? text, values);

/** Its form depends on `{count}`. @param {string} one @param {string} many @param {number} count @param {Values} values */
export function tn(one, many, count, values = {}) {
  const forms = catalogue[one] ?? [];
  const translated = forms[PLURAL_FORMS.indexOf(plurals.select(count))] ?? forms.at(-1);
  return filled(translated ?? (count === 1 ? one : many), { count, ...values });
}

/**
 * With views in it. `{name}` stands for a view, and `<name>words</name>` is given to a function.
 * @param {string} text
 * @param {Record<string, {} | null | ((words: string) => View)>} parts
 * @returns {View[]}
 */
export const tx = (text, parts) =>
  (catalogue[text]?.[0] ?? text).split(/(\{\w+\}|<\w+>.*?<\/\w+>)/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const [, name, words] = /^.(\w+).([^<]*)/.exec(piece) ?? [];
    const part = parts[name];
    return typeof part === "function" ? part(words) : part;
  });

/** @param {string} text @param {Values} values */
const filled = (text, values) =>
  text.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(language));
