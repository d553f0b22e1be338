export type HeaderSource = Pick<Headers, "get">;

/** The little of a request that endpoints need. A web `Request` is one. */
export type Incoming = {
  readonly method: string;
  /** Only its query is read. */
  readonly url: string;
  readonly headers: HeaderSource;
  readonly body: AsyncIterable<Uint8Array> | null;
  /** Aborted when the client goes. */
  readonly signal: AbortSignal;
};

export type Outgoing = { status: number; headers: Record<string, string>; body: string | null };
