// The SDK, with what it needs of a phone or a browser.

import AsyncStorage from "@react-native-async-storage/async-storage";
import * as Crypto from "expo-crypto";
import * as SecureStore from "expo-secure-store";
import * as WebBrowser from "expo-web-browser";
import { Platform } from "react-native";
import { type Cryptography, OAuth, type Session, Trunkline } from "trunkline-client";

const SERVER = process.env.EXPO_PUBLIC_TRUNKLINE_URL ?? "http://127.0.0.1:8080";
const isWeb = Platform.OS === "web";

const crypto: Cryptography = {
  getRandomValues: Crypto.getRandomValues,
  sha256: (bytes) => Crypto.digest(Crypto.CryptoDigestAlgorithm.SHA256, bytes),
};
const keychain = {
  getItem: SecureStore.getItemAsync,
  setItem: SecureStore.setItemAsync,
  removeItem: SecureStore.deleteItemAsync,
};
const oauth = new OAuth(SERVER, {
  clientId: process.env.EXPO_PUBLIC_TRUNKLINE_CLIENT_ID ?? "",
  scopes: ["play"],
  storage: isWeb ? AsyncStorage : keychain,
  crypto,
});

export const clientFor = (session: Session) =>
  new Trunkline(SERVER, { token: session, storage: AsyncStorage, crypto });

/** On the web the page is left, and `resumeSession` finishes the sign-in when it loads again. */
export async function signIn() {
  if (isWeb) {
    location.assign(await oauth.authorizationUrl(location.origin + location.pathname));
    return null;
  }
  const back = "org.example.trunkline:/signed-in";
  const result = await WebBrowser.openAuthSessionAsync(await oauth.authorizationUrl(back), back);
  return result.type === "success" ? oauth.finishSignIn(result.url) : null;
}

export async function resumeSession() {
  if (!isWeb || !new URLSearchParams(location.search).has("state")) return oauth.restore();
  const answer = location.href;
  history.replaceState(null, "", location.pathname);
  return oauth.finishSignIn(answer);
}
