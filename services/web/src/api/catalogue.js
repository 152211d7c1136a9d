// What hardly changes on a server, fetched once for each visit.

import { everyItem } from "./listing.js";
import { api } from "./requests.js";

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/** @template T @param {string} name @param {() => Promise<T>} read @returns {Promise<T>} */
export function once(name, read) {
  const answer = fetched.get(name) ?? read();
  fetched.set(name, answer);
  answer.catch(() => fetched.delete(name));
  return answer;
}

export const titles = () => once("titles", () => everyItem("GET /v1/titles", {}));

export const notificationOptions = () =>
  once("notifications", () => api("GET /v1/notification-options", {}));

/** With its cities as the page's language names them. @param {Api["Map"]} map @param {Title} title */
export function inThisLanguage(map, title) {
  if (!("cities" in map)) return map;
  const names = new Map(
    Object.entries(title.maps.find(({ key }) => key === map.key)?.city_names ?? {}),
  );
  const cities = map.cities.map((city) => ({ ...city, name: names.get(city.name) ?? city.name }));
  return /** @type {Api["Map"]} */ ({ ...map, cities });
}

/** @param {Game} game */
export function mapOf({ map_url, title, options }) {
  const where = { title, map: options.map, edition: map_url.slice(map_url.lastIndexOf("/") + 1) };
  return once(map_url, () => api("GET /v1/titles/{title}/maps/{map}/editions/{edition}", where));
}
