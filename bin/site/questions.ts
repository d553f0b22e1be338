import { asked, solutionOf, type DealtQuestion } from "../../lib/games/questions/kinds";
import { isBankKey } from "../../lib/questions/deal";
import { requireCurrent } from "../../lib/server/backup/migrations";
import { withSite } from "../../lib/server/backup/site";
import { readConfig } from "../../lib/server/config";
import {
  dismissReports,
  reportedQuestions,
  restore,
  withdraw,
  withdrawnKeys,
  type Reported,
} from "../../lib/server/questions/reports";
import type { Drizzle } from "../../lib/server/storage/sql/database";
import { printable } from "../printable";

const USAGE = `Usage: sobremesa questions COMMAND

  reports          List the reported questions, and what has been withdrawn
  withdraw NAME    Stop dealing it. NAME is a report's id, for all its facts, or one fact's key
  restore NAME     Deal it again
  dismiss ID       Forget that question's reports

The site is the one that DATA_DIR or POSTGRES_URL names.`;

const NOTES_SHOWN = 5;

const CHANGES = new Map([
  ["withdraw", withdrawNamed],
  ["restore", restoreNamed],
  ["dismiss", dismiss],
]);

export async function questions([command = "", name, ...more]: string[]): Promise<void> {
  if ([command, name].some((word) => word === "--help" || word === "-h")) return console.log(USAGE);
  const change = CHANGES.get(command);
  const isWellFormed = change ? name && more.length === 0 : command === "reports" && !name;
  if (!isWellFormed) throw new Error(USAGE);
  const config = readConfig(process.env);

  await withSite({ config, mayCreate: false, say: console.log }, async (site) => {
    await requireCurrent(site);
    console.log(await (change && name ? change(site.db, name) : listing(site.db)));
  });
}

async function withdrawNamed(db: Drizzle, name: string): Promise<string> {
  const keys = await keysNamed(db, name);
  await withdraw(db, keys, Date.now());
  return `Withdrew ${keys.join(", ")}.`;
}

async function restoreNamed(db: Drizzle, name: string): Promise<string> {
  const keys = await restore(db, await keysNamed(db, name));
  return keys.length > 0 ? `Restored ${keys.join(", ")}.` : `${name} was not withdrawn.`;
}

async function dismiss(db: Drizzle, id: string): Promise<string> {
  if (await dismissReports(db, id)) return `Dismissed the reports of ${id}.`;
  throw new Error(`No report has the id "${printable(id)}".`);
}

async function keysNamed(db: Drizzle, name: string): Promise<string[]> {
  if (isBankKey(name) || (await withdrawnKeys(db)).has(name)) return [name];
  const reported = (await reportedQuestions(db)).find(({ id }) => id === name);
  if (reported) return reported.question.keys;
  throw new Error(`"${printable(name)}" is neither a report's id nor a fact's key.`);
}

async function listing(db: Drizzle): Promise<string> {
  const [reported, withdrawn] = [await reportedQuestions(db), await withdrawnKeys(db)];
  const entries = reported.map((each) => entryOf(each, withdrawn).join("\n"));
  if (entries.length === 0) entries.push("No question has been reported.");
  if (withdrawn.size > 0) entries.push(`Withdrawn: ${[...withdrawn].sort().join(", ")}`);
  return entries.join("\n\n");
}

function entryOf({ id, question, reports }: Reported, withdrawn: Set<string>): string[] {
  const reasons = reports.map(({ reason }) => reason);
  const counts = [...new Set(reasons)].map(
    (reason) => `${reasons.filter((each) => each === reason).length} ${reason}`,
  );
  const last = new Date(reports[0]?.at ?? 0).toISOString().slice(0, 10);
  const keys = question.keys.map((key) => (withdrawn.has(key) ? `${key} (withdrawn)` : key));
  const notes = reports.flatMap(({ note }) => (note ? [`Note: ${note}`] : []));
  const lines = [
    ...contentOf(question),
    `Keys: ${keys.join(", ")}`,
    ...notes.slice(0, NOTES_SHOWN),
  ];
  return [
    `${id}  ${counts.join(", ")}; last on ${last}`,
    ...lines.map((line) => `  ${printable(line)}`),
  ];
}

function contentOf(question: DealtQuestion): string[] {
  const { text, snippet, options = [] } = asked(question, "en");
  const { correctOptionId, figures } = solutionOf(question, "en");
  const listed = options.map(({ id, text }) => {
    const figure = figures.find(({ optionId }) => optionId === id);
    return `${id === correctOptionId ? "*" : "-"} ${text}${figure ? `: ${figure.text}` : ""}`;
  });
  const values = figures.filter(({ optionId }) => !optionId).map(({ text }) => `* ${text}`);
  return [text, ...(snippet?.text.split("\n") ?? []), ...listed, ...values];
}
