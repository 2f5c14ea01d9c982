/** Discord's error codes, each with its usual HTTP status and wording. */
const ERRORS = {
  10002: [404, 'Unknown Application'],
  10003: [404, 'Unknown Channel'],
  10007: [404, 'Unknown Member'],
  10008: [404, 'Unknown Message'],
  10011: [404, 'Unknown Role'],
  10014: [404, 'Unknown Emoji'],
  10015: [404, 'Unknown Webhook'],
  10062: [404, 'Unknown interaction'],
  30005: [400, 'Maximum number of guild roles reached (250)'],
  30008: [400, 'Maximum number of emojis reached'],
  30046: [429, 'Maximum number of edits to messages older than 1 hour reached.'],
  40005: [413, 'Request entity too large'],
  40060: [400, 'Interaction has already been acknowledged.'],
  40094: [400, 'This interaction has hit the maximum number of follow up messages'],
  50001: [403, 'Missing Access'],
  50006: [400, 'Cannot send an empty message'],
  50013: [403, 'Missing Permissions'],
  50027: [401, 'Invalid Webhook Token'],
  50035: [400, 'Invalid Form Body'],
  50109: [400, 'The request body contains invalid JSON.'],
  50240: [400, "You cannot remove this app's Entry Point command in a bulk update operation."],
  60003: [403, 'Two factor is required for this operation'],
  200000: [400, 'Message was blocked by automatic moderation'],
} as const;

export interface Answer {
  readonly status: number;
  readonly body?: unknown;
  readonly headers?: Readonly<Record<string, string>>;
}

/** Thrown by a route to answer with one of Discord's errors. */
export class Rejection extends Error {
  readonly code: number;
  readonly status: number;
  /** What is wrong with the payload. Any makes the request a violation. */
  readonly problems: readonly string[];

  constructor(code: number, problems: readonly string[] = [], status?: number) {
    const [usual, wording] = ERRORS[code as keyof typeof ERRORS] ?? [400, undefined];
    super(wording ?? `${status ?? usual}: Error`);
    this.code = code;
    this.status = status ?? usual;
    this.problems = problems;
  }

  get answer(): Answer {
    const _errors = this.problems.map((message) => ({ code: 'INVALID', message }));
    const details = _errors.length > 0 ? { errors: { _errors } } : {};
    return { status: this.status, body: { message: this.message, code: this.code, ...details } };
  }
}

export function rejectAny(problems: readonly string[]): void {
  if (problems.length > 0) throw new Rejection(50035, problems);
}
