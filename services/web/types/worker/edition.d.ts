/** The server puts this in front of the service worker's code. */
declare const EDITION: { name: string; assets: string; needed: string[] };
