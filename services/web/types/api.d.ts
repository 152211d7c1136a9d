// The SDK's types, under names that JSDoc can use with no import. `api()` takes only a route that is
// in the OpenAPI document, so tsc shows that the client uses nothing else.

import type * as Sdk from "trunkline-client";

declare global {
  type Route = Sdk.Route;
  type ParametersOf<R> = Sdk.ParametersOf<R>;
  type BodyOf<R> = Sdk.BodyOf<R>;
  type ReplyOf<R> = Sdk.ReplyOf<R>;
  type ItemOf<R> = Sdk.ItemOf<R>;

  type Api = Sdk.Schemas;
  type Action = Api["Action"];
  type Game = Api["GameView"];
  type GameEvent = Api["GameEvent"];
  type Ladder = Api["LadderView"];
  type Seat = Api["SeatView"];
  type Title = Api["TitleView"];
  type Tournament = Api["TournamentView"];
}
