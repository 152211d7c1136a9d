// Runs each line of its input as the body of an async function, with the installed SDK's exports
// as globals, and answers with a line of JSON.

import { createInterface } from "node:readline";
import * as sdk from "trunkline-client";
import { fileStorage } from "trunkline-client/node";

if (process.argv.includes("--like-react-native")) await import("./like-react-native.js");

const AsyncFunction = (async () => {}).constructor;
Object.assign(globalThis, sdk, { fileStorage });

for await (const line of createInterface(process.stdin)) {
  const { code, names } = JSON.parse(line);
  Object.assign(globalThis, names);
  try {
    console.log(JSON.stringify({ value: (await AsyncFunction(code)()) ?? null }));
  } catch (error) {
    console.log(JSON.stringify({ error: { ...error, name: error.name, message: error.message } }));
  }
}
