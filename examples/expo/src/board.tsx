// The server's picture of a game. It is fetched with the token, so it has the player's own cards.

import { useEffect, useState } from "react";
import { Image, View } from "react-native";
import { type Game, persistently, type Trunkline } from "trunkline-client";

const USUAL_SHAPE = 0.77;

export function Board({ trunkline, game }: { trunkline: Trunkline; game: Game }) {
  const [picture, setPicture] = useState<{ uri: string; aspectRatio: number }>();

  useEffect(() => {
    const wanted = new AbortController();
    const { signal } = wanted;
    async function load() {
      const route = "GET /v1/games/{game_id}/board.png";
      const reply = await trunkline.send(route, { game_id: game.id }, null, { signal });
      const png = new DataView(await reply.arrayBuffer());
      const text = Array.from(new Uint8Array(png.buffer), (byte) => String.fromCharCode(byte));
      const [width, height] = [png.getUint32(16), png.getUint32(20)];
      setPicture({
        uri: `data:image/png;base64,${btoa(text.join(""))}`,
        aspectRatio: width / height,
      });
    }
    // If it fails, the last picture stays until the next turn.
    persistently(load, signal).catch(() => {});
    return () => wanted.abort();
  }, [game.id, game.version, game.status]);

  // Its place is kept, so that the buttons do not move from under a finger.
  if (!picture) return <View style={{ aspectRatio: USUAL_SHAPE }} />;
  const { uri, aspectRatio } = picture;
  return (
    <Image accessibilityLabel="The board" source={{ uri }} style={{ width: "100%", aspectRatio }} />
  );
}
