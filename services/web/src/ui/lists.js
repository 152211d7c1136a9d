import { html, repeat } from "./view.js";

/** @param {View[][]} pairs Each a term and its value. */
export const facts = (pairs) => html`
  <dl class="facts">
    ${pairs.map(
      ([term, value]) =>
        html`<div>
          <dt>${term}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>
`;

/** @template Item @param {Item[]} items @param {(item: Item) => View} row @param {string} ifEmpty */
export const rows = (items, row, ifEmpty) =>
  items.length
    ? html`<ul class="rows">
        ${repeat(items, idOf, (item) => html`<li>${row(item)}</li>`)}
      </ul>`
    : html`<p class="empty">${ifEmpty}</p>`;

/** So that a focused row stays itself when another is removed. @param {any} item @param {number} index */
const idOf = (item, index) => item.id ?? item.client_id ?? item.game_id ?? item.account_id ?? index;

/** A row's two lines of text. @param {View} first @param {View} second */
export const lines = (first, second) =>
  html`<span class="lines"><b>${first}</b><small>${second}</small></span>`;
