import { bigint, type PgBigInt53BuilderInitial } from "drizzle-orm/pg-core";

/** A column that holds a time, in milliseconds since the epoch. */
export function instant<Name extends string>(name: Name): PgBigInt53BuilderInitial<Name> {
  return bigint(name, { mode: "number" });
}
