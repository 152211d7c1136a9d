// One game: the board, and a button for each legal action. It knows none of the rules.

import { useEffect, useReducer, useState } from "react";
import { Button, Text } from "react-native";
import type { Action, LiveGame, Trunkline } from "trunkline-client";
import { Board } from "./board";
import { styles } from "./styles";

interface Props {
  trunkline: Trunkline;
  gameId: string;
  attempt: (work: Promise<unknown>) => Promise<unknown>;
}

export function Table({ trunkline, gameId, attempt }: Props) {
  const [live, setLive] = useState<LiveGame>();
  const [, redraw] = useReducer((count) => count + 1, 0);

  useEffect(() => {
    const shown = new AbortController();
    async function follow() {
      const opened = await trunkline.openGame(gameId, { signal: shown.signal });
      opened.subscribe(redraw);
      setLive(opened);
      await opened.until(() => opened.isOver);
    }
    attempt(follow());
    return () => shown.abort();
  }, [trunkline, gameId]);

  if (!live) return <Text>Loading…</Text>;
  const { game } = live;
  return (
    <>
      <Text role="status" style={styles.status}>
        {statusOf(live)}
      </Text>
      <Board trunkline={trunkline} game={game} />
      {live.isMyTurn &&
        claimsLast(game.legal_actions).map((action) => (
          <Button
            key={JSON.stringify(action)}
            title={labelOf(action)}
            onPress={() => attempt(live.play([action], game.version))}
          />
        ))}
    </>
  );
}

function statusOf({ game, isOver, isSending, isConnected, isMyTurn }: LiveGame) {
  if (isOver) return game.result?.ranks[game.you ?? -1] === 1 ? "You won." : "The game is over.";
  if (isSending) return "Sending your turn…";
  if (!isConnected) return "Reconnecting…";
  return isMyTurn ? "It is your turn." : "Waiting for the others.";
}

/** There can be dozens of them. */
const claimsLast = (actions: Action[]) =>
  [...actions].sort((a, b) => Number(a.type === "claim_route") - Number(b.type === "claim_route"));

function labelOf(action: Action) {
  const cities = (id: string) => id.replace(/_\d+$/, "").replaceAll("-", " ").replace("_", " to ");
  switch (action.type) {
    case "claim_route": {
      const cards = Object.entries(action.cards).map(([kind, count]) => `${count} ${kind}`);
      return `Claim ${cities(action.route)} with ${cards.join(" and ")}`;
    }
    case "keep_tickets":
      return `Keep ${action.tickets.map(cities).join(" and ")}`;
    default:
      return action.type.replace("_", " ");
  }
}
