import { Param, sql } from "drizzle-orm";
import { accounts, bots, matches, participants } from "@/lib/server/storage/sql/schema";

const OWNER = { id: "owner", email: "owner@example.com", name: "Owner", passwordHash: "" };

/** An emptied PostgreSQL database. */
export async function sqlTables(database, botRows) {
  await database.query(async (db) => {
    await db.execute(sql`truncate accounts, matches, careers, ratings, standings cascade`);
    await db.insert(accounts).values({ ...OWNER, createdAt: 0 });
    await db.insert(bots).values(botRows);
  });
  return database;
}

function valuesIn(condition) {
  if (condition instanceof Param) return [condition.value];
  // A subquery is one of the fake's own statements, and has no chunks.
  const chunks = Array.isArray(condition) ? condition : condition?.queryChunks;
  return Array.isArray(chunks) ? chunks.flatMap(valuesIn) : [];
}

/**
 * A fake of PostgreSQL, whose real queries take milliseconds. It answers Drizzle's builders and the
 * recorder's statements for matches, participants and bots. Every other table is empty and stays so.
 */
export function memoryTables(botRows) {
  const rows = new Map([
    [matches, []],
    [participants, []],
    [bots, botRows.map((row) => ({ ...row }))],
  ]);

  function runPrepared(text, values) {
    if (text.includes('from "merged_guests"')) {
      return botRows.map(({ id, accountId }) => ({ id, accountId, mergedAt: null }));
    }
    if (text.includes('insert into "participants"')) {
      rows.get(participants).push(...JSON.parse(values.participants));
    }
    if (!text.includes('insert into "matches"')) return [];
    if (!rows.get(matches).some(({ id }) => id === values.id)) {
      return run({ insert: matches, values });
    }
    if (text.includes("on conflict do nothing")) return [];
    throw new Error("duplicate key");
  }

  function run({ insert, update, from, values, set, where }) {
    const table = rows.get(insert ?? update ?? from) ?? [];
    if (insert) return [values].flat().filter((row) => table.push(row));
    const wanted = valuesIn(where);
    const found = table.filter(
      (row) => !where || [row.id, row.tokenHash].includes(wanted[0] ?? ""),
    );
    return found.map((row) => ({ ...Object.assign(row, set) }));
  }

  const statement = (clauses) =>
    new Proxy(clauses, {
      get: (_, name) =>
        name === "then"
          ? (resolve) => resolve(run(clauses))
          : (argument) => statement({ ...clauses, [name]: argument }),
    });
  const verbs = ["select", "insert", "update", "delete", "execute"];
  const prepareQuery = (query) => ({
    execute: async (values) => ({ rows: runPrepared(query.sql, values) }),
  });
  const db = {
    _: { session: { prepareQuery } },
    ...Object.fromEntries(verbs.map((verb) => [verb, (table) => statement({ [verb]: table })])),
    $count: async (table) => rows.get(table)?.length ?? 0,
    transaction: (inside) => inside(db),
  };
  return { query: async (inside) => inside(db) };
}

export function recordedIn(tables) {
  return tables.query(async (db) => ({
    matches: await db.select().from(matches),
    participants: await db.select().from(participants),
  }));
}
