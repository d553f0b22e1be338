import { writeFileSync } from "node:fs";
import { storedBank, type StoredBank } from "../../lib/questions/measure";
import { rounded, type Draft } from "./draft";
import { food } from "./measures/food";
import { geography } from "./measures/geography";
import { history } from "./measures/history";
import { people } from "./measures/people";
import { planets } from "./measures/planets";
import { science } from "./measures/science";
import { sky } from "./measures/sky";
import { sport } from "./measures/sport";
import { SUPERLATIVES } from "./measures/superlatives";
import { notices } from "./notices";

/** A reveal says "47.3 million", and the value that is scored must be the one it says. */
function asShown(value: number): number {
  return value < 1e6 ? value : rounded(value, value < 1e9 ? 3 : 4);
}

function assemble(drafts: Draft[]): StoredBank {
  for (const id of Object.keys(SUPERLATIVES)) {
    if (!drafts.some((draft) => draft.id === id)) throw new Error(`No measure is called ${id}`);
  }
  const things: StoredBank["things"] = {};
  const measures = drafts.map(({ readings, ...measure }) => {
    for (const [{ id, fame, en, es }, value] of readings) {
      if (!Number.isFinite(value)) throw new Error(`${measure.id} has no value for ${id}`);
      if (things[id] && things[id].join() !== [fame, en, es].join()) {
        throw new Error(`Two things are called ${id}`);
      }
      things[id] = [fame, en, es];
    }
    const values = Object.fromEntries(readings.map(([{ id }, value]) => [id, asShown(value)]));
    return { ...measure, superlative: SUPERLATIVES[measure.id], values };
  });
  return storedBank.parse({ things, measures });
}

/** A line for each thing and each measure, so that a diff shows what a rebuild changed. */
function serialize({ things, measures }: StoredBank): string {
  const names = Object.entries(things).map(([id, thing]) => `"${id}":${JSON.stringify(thing)}`);
  const tables = measures.map((measure) => JSON.stringify(measure));
  return `{"things":{\n${names.join(",\n")}\n},"measures":[\n${tables.join(",\n")}\n]}\n`;
}

const drafts = [geography, people, history, food, planets, sky, science, sport].flat();
const folder = new URL("../../lib/questions/", import.meta.url);
writeFileSync(new URL("bank.json", folder), serialize(assemble(drafts)));
writeFileSync(new URL("NOTICES.txt", folder), notices());
console.table(
  drafts.map(({ category, id, readings }) => ({ category, id, facts: readings.length })),
);
