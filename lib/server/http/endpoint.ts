import type { output, ZodError, ZodType } from "zod";
import type { ErrorReply, Reason } from "../../api/errors";
import type { Locale } from "../../games/game";
import { accept, refuse, type Accepted, type Refused } from "../../games/result";
import type { App, Services } from "../app";
import type { Caller } from "../identity/tokens";
import type { JsonText } from "../json-text";
import type { Limit, Limits } from "../limits";
import type { Signal } from "../time";
import type { Download } from "./download";

export type Failure = Refused<Reason> & {
  retryAfterMs?: number;
  limit?: Limit;
  issues?: ErrorReply["issues"];
  /** The methods that the path does take. */
  allow?: string[];
  /** Follows the reason's own message, in the caller's language. */
  detail?: string;
};

/**
 * What `run` returns. A null value is sent as 204. `status` is for a reply that is neither 200 nor
 * an error. With a `replyType`, `headers` replace the usual ones.
 */
export type Answer<Output> =
  | {
      ok: true;
      value: Output | JsonText<Output> | Download | null;
      status?: number;
      headers?: Record<string, string>;
    }
  | Failure;

export const DONE = accept({ done: true } as const);

/** What an endpoint knows of a request, besides its input. */
export type Call = {
  app: App;
  services: Services | null;
  caller: Caller | null;
  bearer: string | null;
  /** The key for limits by address. A bot has a key of its own, wherever it runs. */
  address: string;
  /** Such as "Firefox, Android". */
  device: string | null;
  origin: string;
  locale: Locale;
  params: Record<string, string>;
  query: URLSearchParams;
  signal: Signal;
  /** Sets this token as the browser's guest cookie. */
  remember(token: string): void;
};

export type ServiceCall = Call & { services: Services };
export type PlayerCall = ServiceCall & { caller: Caller };

/**
 * Who may call an endpoint. `admit` refuses everyone else, and narrows the type of the call for
 * `run`.
 */
export type Access<Admitted extends Call> = {
  /** "optional-ignoring-bad-token" is like "optional", but treats a wrong token as no token. */
  identity: "ignored" | "optional-ignoring-bad-token" | "optional" | "required";
  admit(call: Call): Accepted<Admitted> | Failure;
};

/** Anyone. No token is read. */
export const PUBLIC: Access<Call> = { identity: "ignored", admit: accept };

/** Like `ANYONE`, but a wrong token counts as no token. */
export const ANYONE_IGNORING_BAD_TOKEN: Access<Call> = {
  identity: "optional-ignoring-bad-token",
  admit: accept,
};

/** Anyone, even with no storage. A token is read if there is one, and a wrong one is refused. */
export const ANYONE: Access<Call> = { identity: "optional", admit: accept };

/** Anyone, on a site where online play is on. */
export const VISITOR: Access<ServiceCall> = {
  identity: "optional",
  admit: (call) => (has(call, "services") ? accept(call) : refuse("multiplayer-unavailable")),
};

export const PLAYER: Access<PlayerCall> = identified(VISITOR);

/** Adds a condition to an access, whose own refusals come first. */
export function narrowed<Base extends Call, Admitted extends Base>(
  base: Access<Base>,
  admit: (call: Base) => Accepted<Admitted> | Failure,
): Access<Admitted> {
  return {
    identity: base.identity,
    admit(call) {
      const admitted = base.admit(call);
      return admitted.ok ? admit(admitted.value) : admitted;
    },
  };
}

/** The same access, for callers with an identity only. */
export function identified<Base extends Call>(
  base: Access<Base>,
): Access<Base & { caller: Caller }> {
  return narrowed({ ...base, identity: "required" }, (call) =>
    has(call, "caller") ? accept(call) : refuse("unauthorized"),
  );
}

/** Narrows the type of a call without copying it. */
function has<Base extends Call, Part extends keyof Call>(
  call: Base,
  part: Part,
): call is Base & Record<Part, NonNullable<Call[Part]>> {
  return call[part] !== null;
}

export type Parsed<Input> = { success: true; data: Input } | { success: false; error: ZodError };

/** A limit, and whose requests it counts together. */
export type Quota = Limit & { per: string };

/** The definition of one route. With no type arguments, it stands for any endpoint. */
export interface Endpoint<Input = unknown, Output = unknown, Admitted extends Call = Call> {
  /** Generated clients name their methods by it, so it must not change. */
  name: string;
  summary: string;
  /** What `run` itself may refuse with: reasons, and the limits that it spends. */
  errors?: readonly (Reason | Quota)[];
  /** By status, what else `run` may answer that is not an error. */
  otherReplies?: Record<number, string>;
  /** The JSON that a body taken as text should hold. */
  bodyShape?: ZodType;
  method: "GET" | "POST";
  path: string;
  access: Access<Admitted>;
  /** The query of a GET, or the body of a POST. */
  input: ZodType<Input>;
  /** The query of a POST whose body is a file. `run` checks it, with `queryFields`. */
  query?: ZodType;
  /** Checks an input that may be too long to check in one go, as `input.safeParse` would. */
  parse?(raw: unknown): Promise<Parsed<Input>>;
  output: ZodType<Output>;
  /** The status of a success, if that is not 200. */
  status?: number;
  /** A limit by player does not count a caller with no identity. */
  limits?: Limits;
  /** Set where a request with `wait` is held open until something happens. */
  held?: true;
  /** Bots may not call it. */
  peopleOnly?: true;
  /** Hands the body over unparsed, for a format that has a reader of its own. */
  body?: "text" | "bytes";
  maxBodyBytes?: number;
  /** The refusal of a larger body, where a person chose it and should be told the limit. */
  tooLarge?(locale: Locale): Failure;
  /** The content type of an output that is text or bytes, and not JSON. */
  replyType?: string;
  /** The content types of the `Download`s that it may give in place of its output. */
  fileTypes?: readonly string[];
  run(input: Input, call: Admitted): Promise<Answer<NoInfer<Output>>>;
}

/** An endpoint whose type keeps its exact method, path and schemas, for the browser's client. */
export type ExactEndpoint<
  Method extends Endpoint["method"],
  Path extends string,
  Input extends ZodType,
  Output extends ZodType,
  Admitted extends Call = Call,
> = Omit<
  Endpoint<output<Input>, output<Output>, Admitted>,
  "method" | "path" | "input" | "output"
> & {
  method: Method;
  path: Path;
  input: Input;
  output: Output;
};

/** Defines an endpoint. Its schemas and its `access` give `run` its types. */
export function endpoint<
  Method extends Endpoint["method"],
  Path extends string,
  Input extends ZodType,
  Output extends ZodType,
  Admitted extends Call,
>(
  definition: ExactEndpoint<Method, Path, Input, Output, Admitted>,
): ExactEndpoint<Method, Path, Input, Output, Admitted> {
  return definition;
}

/** A query's parameters. An empty one counts as a missing one. */
export function queryFields(query: URLSearchParams): Record<string, string> {
  const fields: Record<string, string> = {};
  query.forEach((value, name) => value && (fields[name] = value));
  return fields;
}

const MAX_ISSUES = 10;

export function invalidRequest(error: ZodError, ...within: string[]): Failure {
  const issues = error.issues.flatMap((issue) => {
    const path = [...within, ...issue.path];
    return issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => ({ path: [...path, key].join("."), message: "Unknown field" }))
      : [{ path: path.join("."), message: issue.message }];
  });
  return { ...refuse("invalid-request"), issues: issues.slice(0, MAX_ISSUES) };
}

export function wrongField(path: string, message: string): Failure {
  return { ...refuse("invalid-request"), issues: [{ path, message }] };
}
