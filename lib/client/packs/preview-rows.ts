import * as z from "zod";
import type { PreviewReply } from "../../api/packs";
import { packQuestion, type PackQuestion } from "../../games/questions/kinds";

const change = z
  .object({
    /** The reading that was chosen for an ambiguous question. */
    way: z.string(),
    /** The question as it was mended in the form. */
    question: packQuestion,
    isLeftOut: z.boolean(),
  })
  .partial();

/** What a person has done to the rows of a preview, by each row's key. */
export const changes = z.record(z.string(), change);

export type Change = z.infer<typeof change>;
export type Changes = z.infer<typeof changes>;
export type Problem = PreviewReply["problems"][number];

/** One question of a file. It has `read` or `problem`, by whether the server could read it. */
export type FileRow = { key: string; line: number; read?: PackQuestion; problem?: Problem };

/** A row with its change, and the question that results. */
export type Row = FileRow & { change: Change; question: PackQuestion | undefined };

/**
 * A file's questions in its order, read or not. A key is made of a row's line and its first words,
 * so it is the same when the file is read again in another language, or with another column in use.
 */
export function fileRowsOf({ questions, lines, problems }: PreviewReply): FileRow[] {
  const read = questions.map((read, place) => ({
    place,
    words: read.text,
    row: { line: lines[place] ?? 0, read },
  }));
  const unread = problems.flatMap((problem) => {
    const { before, line, excerpt = "" } = problem;
    return before === undefined
      ? []
      : [{ place: before - 0.5, words: `?${excerpt}`, row: { line, problem } }];
  });
  const keyOf = numbering();
  return [...read, ...unread]
    .sort((a, b) => a.place - b.place)
    .map(({ words, row }) => ({ ...row, key: keyOf(`${row.line} ${words.slice(0, 40)}`) }));
}

/** Gives a function that tells equal texts apart, by counting them. */
function numbering(): (text: string) => string {
  const seen = new Map<string, number>();
  return (text) => {
    const count = seen.get(text) ?? 0;
    seen.set(text, count + 1);
    return `${count} ${text}`;
  };
}

export function withChanges(rows: readonly FileRow[], changes: Changes): Row[] {
  return rows.map((row) => {
    const change = changes[row.key] ?? {};
    const chosen = row.problem?.readings?.find(({ way }) => way === change.way);
    const mended = change.question && withFilePicture(change.question, row);
    return { ...row, change, question: mended ?? chosen?.question ?? row.read };
  });
}

/** Stands for a row's own picture in a mend. Local storage has no room for a copy of it. */
const IN_FILE = "data:image/in-file;base64,";

type Illustrated = Pick<PackQuestion, "picture">;

function filePictureUrl({ read, problem }: FileRow): string | undefined {
  return (read ?? problem?.draft)?.picture?.url;
}

/** A question, or a form's fields, as it is stored for this row. */
export function withoutFilePicture<Item extends Illustrated>(item: Item, row: FileRow): Item {
  const { picture } = item;
  const isOwn = picture !== undefined && picture.url === filePictureUrl(row);
  return isOwn ? { ...item, picture: { ...picture, url: IN_FILE } } : item;
}

export function withFilePicture<Item extends Illustrated>(item: Item, row: FileRow): Item {
  const url = filePictureUrl(row);
  if (item.picture?.url !== IN_FILE) return item;
  return { ...item, picture: url === undefined ? undefined : { ...item.picture, url } };
}

/** Gives the rows with these keys a change. An empty one puts them back as the file has them. */
export function changed(changes: Changes, keys: readonly string[], change: Change): Changes {
  const all = Object.entries({
    ...changes,
    ...Object.fromEntries(keys.map((key) => [key, change])),
  });
  return Object.fromEntries(all.filter(([, each]) => Object.values(each).some(Boolean)));
}

/** The questions that would be saved. */
export function questionsToSave(rows: readonly Row[]): PackQuestion[] {
  return rows.flatMap(({ question, change }) => (question && !change.isLeftOut ? [question] : []));
}

export type Omissions = {
  /** The ambiguous questions that await a choice. */
  undecided: number;
  /** The problems that have no readings, and are not mended. */
  unread: number;
  /** The questions that would not be saved, or null if a problem is about more than one. */
  leftOut: number | null;
};

export function omissions(reply: PreviewReply, rows: readonly Row[]): Omissions {
  const count = (test: (row: Row) => unknown): number => rows.filter(test).length;
  const isUnread = ({ problem }: Row): boolean => problem !== undefined && !problem.readings;
  return {
    undecided: count((row) => row.problem?.readings && !row.question && !row.change.isLeftOut),
    unread: reply.unread - count((row) => isUnread(row) && row.question),
    leftOut: count(isUnread) < reply.unread ? null : rows.length - questionsToSave(rows).length,
  };
}

/** The keys of the other rows that could be read in this way, and are not. A mend is left alone. */
export function rowsToReadAlike(rows: readonly Row[], way: string): string[] {
  return rows.flatMap(({ key, problem, change }) =>
    problem?.readings?.some((reading) => reading.way === way) &&
    change.way !== way &&
    !change.question
      ? [key]
      : [],
  );
}

/**
 * Gives each row of one file the key that it has in another, wherever it has moved to. A row that
 * differs in the second file has none, since whoever corrected the file meant the correction.
 */
export function keysInNewFile(
  before: readonly FileRow[],
  after: readonly FileRow[],
): Map<string, string> {
  function byContent(rows: readonly FileRow[]): Map<string, string> {
    const numbered = numbering();
    return new Map(
      rows.map(({ key, read, problem }) => [
        numbered(JSON.stringify(read ?? [problem?.source, problem?.draft])),
        key,
      ]),
    );
  }
  const next = byContent(after);
  return new Map(
    [...byContent(before)].flatMap(([content, key]) => {
      const moved = next.get(content);
      return moved === undefined ? [] : [[key, moved]];
    }),
  );
}
