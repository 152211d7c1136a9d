// The API's types, from its OpenAPI document. A call takes only a route that is in the document,
// with that route's own parameters and body.

import type { components, paths } from "./generated/openapi.js";

type Method = "get" | "post" | "put" | "patch" | "delete";
type Operations = {
  [Path in keyof paths]: {
    [M in Method]: paths[Path][M] extends { responses: unknown }
      ? { route: `${Uppercase<M>} ${Path}`; operation: paths[Path][M] }
      : never;
  }[Method];
}[keyof paths];
type Operation<R> = Extract<Operations, { route: R }>["operation"];
type Json<T> = T extends { content: { "application/json": infer Content } } ? Content : never;
type Part<T> = [NonNullable<T>] extends [never] ? {} : NonNullable<T>;
/** A feed's cursor comes as text, and goes back as it came. */
type WithCursor<Query> = { [Name in keyof Query]: Name extends "after" ? string : Query[Name] };
/** An event of a newer type has the fields that all have, and a newer title has a map. */
type Known<T> = T extends { type: "UnknownGameEvent" } | { title: "UnknownOptions" }
  ? never
  : T extends object
    ? { [Name in keyof T]: Known<T[Name]> }
    : T;
type Replies<R> = Operation<R>["responses"];

/** Such as `"GET /v1/games/{game_id}"`. */
export type Route = Operations["route"];
/** What goes in its path and in its query. */
export type ParametersOf<R> = Part<Operation<R>["parameters"]["path"]> &
  WithCursor<Part<Operation<R>["parameters"]["query"]>>;
export type BodyOf<R> = Json<NonNullable<Operation<R>["requestBody"]>>;
export type ReplyOf<R> = Known<Json<Replies<R>[keyof Replies<R> & (200 | 201 | 202)]>>;
export type ItemOf<R> = ReplyOf<R> extends { items: (infer Item)[] } ? Item : never;

/** Every schema of the document, by its name. */
export type Schemas = Known<components["schemas"]>;
export type Action = Schemas["Action"];
export type Game = Schemas["GameView"];
export type GameEvent = Schemas["GameEvent"];
export type Notification = Schemas["Notification"];
export type Problem = Schemas["Problem"];
export type Turn = Schemas["Turn"];

export type Awaitable<T> = T | Promise<T>;
