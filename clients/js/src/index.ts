export { Trunkline, type TrunklineOptions } from "./client.js";
export { type Failure, TrunklineError } from "./errors.js";
export { LiveGame, type LiveGameOptions } from "./live-game.js";
export type { DevicePrompt } from "./oauth/endpoints.js";
export type { Session } from "./oauth/session.js";
export { OAuth, type OAuthOptions, type Scope } from "./oauth/sign-in.js";
export type { Cryptography, Fetch } from "./platform.js";
export type { ListableStorage, TextStorage } from "./storage.js";
export type * from "./types.js";
export { verifyWebhook, WebhookError, type WebhookMessage } from "./webhooks.js";

// What `Trunkline` is made of, for an app that retries and stores in its own way.
export { coalescing } from "./coalescing.js";
export { Connection } from "./connection.js";
export type { ConnectionOptions, RequestOptions, TokenSource } from "./connection.js";
export { isPassing } from "./errors.js";
export { followGame, followInbox, type FollowOptions } from "./feeds.js";
export { Outbox, type OutboxOptions, type Unanswered } from "./outbox.js";
export { itemsOf } from "./paging.js";
export { pause, persistently } from "./retrying.js";
