// What an app's author writes. Each line that expects an error fails the check if it has none.

import { type Action, OAuth, Trunkline, TrunklineError, verifyWebhook } from "trunkline-client";
import { fileStorage } from "trunkline-client/node";

const oauth = new OAuth("http://127.0.0.1", { clientId: "id", storage: localStorage });
const token = (await oauth.restore()) ?? (await oauth.signInByDevice((prompt) => prompt.user_code));
const trunkline = new Trunkline("http://127.0.0.1", {
  token,
  storage: fileStorage("state"),
  fetch,
});
new Trunkline("http://127.0.0.1", { token: "personal", storage: localStorage, crypto });

const game = await trunkline.call(
  "POST /v1/games",
  {},
  { title: "transamerica", seats: [{ kind: "me" }, { kind: "bot" }], options: { max_rounds: 1 } },
);
if (game.state?.title === "transamerica") game.state.budget satisfies number;
for await (const { id } of trunkline.items("GET /v1/ladders", { mine: true })) id satisfies string;
for await (const entry of trunkline.inbox()) entry.game_id satisfies string | null;
(await verifyWebhook("whsec_", "", new Headers())).data.game_id satisfies string | null;

const live = await trunkline.openGame(game.id, {
  onEvent: (event) => event.type === "turns_taken_back" && (event.data.to_version satisfies number),
});
live.game.legal_actions satisfies Action[];
await live.play([{ type: "end_turn" }]).catch((error) => {
  if (error instanceof TrunklineError) error.faults["actions.0"].code satisfies string;
});

// @ts-expect-error There is no such route.
await trunkline.call("GET /v1/gaems", {});
// @ts-expect-error The path needs a game_id.
await trunkline.call("GET /v1/games/{game_id}", {});
// @ts-expect-error A rail needs an edge.
await live.play([{ type: "place_rail" }]);
// @ts-expect-error Only TransAmerica has a budget.
game.state?.budget;
// @ts-expect-error There is no such scope.
new OAuth("http://127.0.0.1", { clientId: "id", scopes: ["admin"] });
