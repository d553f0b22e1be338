import { bigint, type PgBigInt53BuilderInitial } from "drizzle-orm/pg-core";

/** Epoch milliseconds. */
export function instant<Name extends string>(name: Name): PgBigInt53BuilderInitial<Name> {
  return bigint(name, { mode: "number" });
}
