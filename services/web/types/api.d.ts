// The API's types, from its OpenAPI document. `api()` takes only a route that is in the document,
// with its own parameters and body, so tsc shows that the client uses nothing else.

import type { components, paths } from "../node_modules/.cache/openapi.js";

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

declare global {
  type Route = Operations["route"];
  /** What goes in its path and in its query. */
  type ParametersOf<R> = Part<Operation<R>["parameters"]["path"]> &
    WithCursor<Part<Operation<R>["parameters"]["query"]>>;
  type BodyOf<R> = Json<NonNullable<Operation<R>["requestBody"]>>;
  type ReplyOf<R> = Known<Json<Replies<R>[keyof Replies<R> & (200 | 201 | 202)]>>;
  type ItemOf<R> = ReplyOf<R> extends { items: (infer Item)[] } ? Item : never;

  type Api = Known<components["schemas"]>;
  type Action = Api["Action"];
  type Game = Api["GameView"];
  type GameEvent = Api["GameEvent"];
  type Ladder = Api["LadderView"];
  type Seat = Api["SeatView"];
  type Title = Api["TitleView"];
  type Tournament = Api["TournamentView"];
}
