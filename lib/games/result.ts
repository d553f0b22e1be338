export type Refused<Reason extends string> = {
  readonly ok: false;
  readonly reason: Reason;
};

export type Result<Value, Reason extends string> =
  { readonly ok: true; readonly value: Value } | Refused<Reason>;

export function accept<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<Reason extends string>(reason: Reason): Refused<Reason> {
  return { ok: false, reason };
}
