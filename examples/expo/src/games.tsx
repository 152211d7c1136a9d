// The games that are being played, and a new one against a bot.

import { useEffect, useState } from "react";
import { Button } from "react-native";
import type { Game, Trunkline } from "trunkline-client";

interface Props {
  trunkline: Trunkline;
  onChosen: (gameId: string) => void;
  attempt: (work: Promise<unknown>) => Promise<unknown>;
}

export function Games({ trunkline, onChosen, attempt }: Props) {
  const [games, setGames] = useState<Game[]>([]);
  const [isStarting, setStarting] = useState(false);

  async function load() {
    const mine = { mine: true, title: "first-journey", status: "running" } as const;
    setGames((await trunkline.call("GET /v1/games", mine)).items);
  }

  async function start() {
    setStarting(true);
    const seats = [{ kind: "me" as const }, { kind: "bot" as const }];
    const created = trunkline.call("POST /v1/games", {}, { title: "first-journey", seats });
    onChosen((await created.finally(() => setStarting(false))).id);
  }

  useEffect(() => void attempt(load()), [trunkline]);

  return (
    <>
      {games.map(({ id, seats, you }) => {
        const rivals = seats.filter(({ seat }) => seat !== you);
        const names = rivals.map(({ username }) => username ?? "a bot").join(", ");
        return <Button key={id} title={`Go on against ${names}`} onPress={() => onChosen(id)} />;
      })}
      <Button title="Play a bot" disabled={isStarting} onPress={() => attempt(start())} />
    </>
  );
}
