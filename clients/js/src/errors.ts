// Why a request failed.

import type { Problem } from "./types.js";

/** The `status` of a request that got no reply, or only part of one. */
export const NO_ANSWER = 0;

export type Failure = Omit<Partial<Problem>, "code"> & {
  status: number;
  code?: string;
  retryAfterSeconds?: number;
  requestId?: string | null;
  cause?: unknown;
};

export class TrunklineError extends Error {
  override name = "TrunklineError";
  readonly status: number;
  /** Stable, such as `stale_version`. It is `no_answer` or `http_error` if Trunkline gave none. */
  readonly code: string;
  /** For `illegal_action`, the rule that is broken. */
  readonly rule: Problem["rule"];
  /** For `validation_failed`, by the path of the field, such as `seats.1.username`. */
  faults: NonNullable<Problem["faults"]>;
  readonly retryAfterSeconds: number;
  /** All that the server said, with the `requestId` that its host can look up. */
  readonly problem: Failure;

  constructor(problem: Failure, message = problem.detail) {
    const isUnanswered = problem.status === NO_ANSWER;
    super(message ?? (isUnanswered ? "The server did not answer." : `HTTP ${problem.status}`), {
      ...(problem.cause !== undefined && { cause: problem.cause }),
    });
    this.status = problem.status;
    this.code = problem.code ?? (isUnanswered ? "no_answer" : "http_error");
    this.rule = problem.rule;
    this.faults = problem.faults ?? {};
    this.retryAfterSeconds = problem.retryAfterSeconds ?? 0;
    this.problem = problem;
  }

  /** The same request may succeed later. Unless this is a 429, it may already have had its effect. */
  get isPassing() {
    return this.status === NO_ANSWER || this.status === 429 || this.status >= 500;
  }
}

export const isPassing = (error: unknown): error is TrunklineError =>
  error instanceof TrunklineError && error.isPassing;

/** A 500 is a bug, which the same request would meet for ever. */
export const isWorthRepeating = (error: unknown): error is TrunklineError =>
  isPassing(error) && error.status !== 500;

/** A proxy's refusal is not JSON, and the OAuth routes have their own names for the fields. */
export async function failureIn(reply: Response): Promise<Failure> {
  const said = (await reply.json().catch(() => null)) ?? {};
  const wait = reply.headers.get("Retry-After") ?? "0";
  const seconds = /^\d+$/.test(wait) ? Number(wait) : (Date.parse(wait) - Date.now()) / 1000;
  return {
    code: said.error,
    detail: said.error_description,
    ...said,
    status: reply.status,
    retryAfterSeconds: seconds > 0 ? seconds : 0,
    requestId: reply.headers.get("X-Request-Id"),
  };
}
