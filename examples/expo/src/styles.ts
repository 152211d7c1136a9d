import { StyleSheet } from "react-native";

export const styles = StyleSheet.create({
  page: { gap: 12, padding: 16, paddingTop: 48, width: "100%", maxWidth: 560, alignSelf: "center" },
  column: { gap: 8 },
  heading: { fontSize: 24, fontWeight: "bold" },
  status: { fontSize: 18 },
  problem: { color: "#b00020" },
});
