import { exclusively, type Database, type Drizzle } from "../storage/sql/database";

/**
 * Whatever changes whose a match is, or what it adds up to, takes its turn here. With one lock, no
 * result slips past a guest's merge or a deletion, and no two move a rating from the same start.
 */
export function changingRecords<Value>(
  database: Database,
  change: (db: Drizzle) => Promise<Value>,
): Promise<Value> {
  return exclusively(database, "records", change);
}
