// What the host has decided for the whole server.

import { once } from "./catalogue.js";
import { api } from "./requests.js";

export const server = () => once("server", () => api("GET /v1/server", {}));
