// Signing in and out, around the list of games and the table.

import { useEffect, useMemo, useState } from "react";
import { Button, ScrollView, Text, View } from "react-native";
import { type Session, TrunklineError } from "trunkline-client";
import { Games } from "./games";
import { clientFor, resumeSession, signIn } from "./server";
import { styles } from "./styles";
import { Table } from "./table";

export function App() {
  const [session, setSession] = useState<Session | null>();
  const [gameId, setGameId] = useState<string | null>(null);
  const [problem, setProblem] = useState("");
  const trunkline = useMemo(() => session && clientFor(session), [session]);

  useEffect(() => void attempt(resumeSession().then(setSession)), []);
  useEffect(() => {
    if (!trunkline) return;
    attempt(trunkline.flushOutbox());
    return () => {
      trunkline.close();
      setGameId(null);
    };
  }, [trunkline]);

  function attempt(work: Promise<unknown>) {
    setProblem("");
    return work.catch((error: Error) => {
      if (error.name === "AbortError") return;
      const isSignedOut = error instanceof TrunklineError && error.status === 401;
      setSession((held) => (isSignedOut ? null : (held ?? null)));
      setProblem(error.message);
    });
  }

  return (
    <ScrollView contentContainerStyle={styles.page}>
      <Text role="heading" style={styles.heading}>
        First Journey
      </Text>
      {problem !== "" && (
        <Text role="alert" style={styles.problem}>
          {problem}
        </Text>
      )}
      {session === null && (
        <Button title="Sign in" onPress={() => attempt(signIn().then(setSession))} />
      )}
      {trunkline && gameId && (
        <View style={styles.column}>
          <Table key={gameId} trunkline={trunkline} gameId={gameId} attempt={attempt} />
          <Button title="My games" color="#555" onPress={() => setGameId(null)} />
        </View>
      )}
      {session && trunkline && !gameId && (
        <View style={styles.column}>
          <Games trunkline={trunkline} onChosen={setGameId} attempt={attempt} />
          <Button
            title="Sign out"
            color="#555"
            onPress={() => attempt(session.signOut().then(() => setSession(null)))}
          />
        </View>
      )}
    </ScrollView>
  );
}
