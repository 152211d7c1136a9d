import { firstJourney } from "./first-journey/index.js";
import { transAmerica } from "./transamerica/index.js";

/** @type {Record<string, TitleClient>} By the title's key. */
export const CLIENTS = { transamerica: transAmerica, "first-journey": firstJourney };
