/** The server puts these in front of the service worker's code. */
declare const EDITION: { name: string; assets: string; needed: string[] };
declare const WORDS: { language: string; news: string };
