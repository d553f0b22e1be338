import type { PackDraft, PreviewReply } from "../../../api/packs";
import type { PackQuestion } from "../../../games/questions/kinds";
import { MB, PACK_LIMITS, tidy } from "../../../games/questions/pack-limits";
import type { PackProblemTexts } from "../../../i18n/pack-problems";
import { checked, pictureOf, secondsOf } from "./check";
import { PastLimit, type Finding, type Flaw, type Reading } from "./finding";
import { clipped } from "./text";

/** The most problems that are listed, and the most notes. One with readings is always listed. */
const MOST_LISTED = 200;

/** How much of a question that was not read is sent back to be mended. */
const MENDED = { characters: 4 * PACK_LIMITS.text, items: 4 * PACK_LIMITS.options };

/** No address of a saved picture is longer than this one. */
const SAVED_ADDRESS = "/".repeat(80);

const UTF_8 = new TextEncoder();

type Place = Pick<Finding, "line" | "sheet" | "source">;
type Remark = PreviewReply["notes"][number];
type Unlisted = { line: number; count: number };

/** Gathers what a reader finds into a reply, and holds it to the limits as it grows. */
export class Preview {
  private readonly reply: PreviewReply;
  private readonly unlisted: { problems?: Unlisted; notes?: Unlisted } = {};
  private readonly listed = { problems: 0, notes: 0 };
  private questions = 0;
  private bytes = 0;
  private pictureBytes = 0;
  private lettered = 0;

  constructor(
    format: PreviewReply["format"],
    private readonly texts: PackProblemTexts,
    /** The most that the questions may come to, with their pictures as data URLs. */
    private readonly withPictures: number = PACK_LIMITS.savedBytes,
  ) {
    this.reply = { format, questions: [], lines: [], problems: [], unread: 0, notes: [] };
  }

  add(finding: Finding): void {
    if ("note" in finding) return this.note(finding, finding.note);
    if ("problem" in finding)
      return this.refuse(finding, finding.problem, finding.understood, finding.readings);
    if ("title" in finding) {
      const name = clipped(oneLine(finding.title), PACK_LIMITS.name);
      if (name) this.reply.name ??= name;
      return;
    }
    this.countPicture(finding.draft);
    const result = checked(finding.draft, finding.asWritten);
    if ("problem" in result) return this.refuse(finding, result.problem, finding.draft);
    this.count(result.question);
    this.reply.questions.push(result.question);
    this.reply.lines.push(finding.line);
    for (const note of [...(finding.notes ?? []), ...result.notes]) this.note(finding, note);
  }

  finish(): PreviewReply {
    const { reply } = this;
    if (reply.questions.length + reply.problems.length === 0)
      this.refuse({ line: 1 }, { cause: "no-questions" });
    for (const kind of ["problems", "notes"] as const) {
      const more = this.unlisted[kind];
      if (more)
        reply[kind].push(this.remark(more, { cause: `more-${kind}`, value: `${more.count}` }));
    }
    return reply;
  }

  private refuse(place: Place, flaw: Flaw, understood?: PackDraft, ways: Reading[] = []): void {
    const readings = ways.flatMap(({ way, draft }) => {
      this.countPicture(draft);
      const result = checked(draft);
      const label = this.texts.ways[way];
      return "question" in result ? [{ way, label, question: result.question }] : [];
    });
    if (readings[0]) this.count(readings[0].question);
    else {
      this.reply.unread++;
      if (!this.hasRoom("problems", place)) return;
    }
    const source = clipped(
      tidy(place.source?.slice(0, 2 * MENDED.characters) ?? ""),
      MENDED.characters,
    );
    const draft = understood ?? ways[0]?.draft;
    this.countPicture(draft);
    this.reply.problems.push({
      ...this.remark(place, flaw),
      ...(source && { excerpt: clipped(oneLine(source), 120), source }),
      ...(readings[0] && { readings }),
      ...((source || draft) && { before: this.reply.questions.length }),
      ...(draft && { draft: mendable(draft) }),
    });
  }

  private note(place: Place, flaw: Flaw): void {
    // A file that letters its options does so throughout, and this note would crowd out the others.
    if (flaw.cause === "letters" && this.lettered++ > 0) return;
    if (this.hasRoom("notes", place)) this.reply.notes.push(this.remark(place, flaw));
  }

  /** Counts one more problem or note, and says whether it is to be listed. */
  private hasRoom(kind: "problems" | "notes", { line }: Place): boolean {
    if (this.listed[kind]++ < MOST_LISTED) return true;
    (this.unlisted[kind] ??= { line, count: 0 }).count++;
    return false;
  }

  private remark({ line, sheet }: Place, { cause, value = "" }: Flaw): Remark {
    const text = this.texts.causes[cause];
    const message = typeof text === "string" ? text : text(clipped(oneLine(value), 120));
    const named = sheet && this.texts.inSheet(clipped(oneLine(sheet), 40), message);
    return { line, message: named || message };
  }

  /** A small file can show one large picture thousands of times, so each use is counted before any work. */
  private countPicture({ picture }: PackDraft = {}): void {
    this.pictureBytes += picture?.url.length ?? 0;
    this.checkWithPictures();
  }

  private checkWithPictures(): void {
    if (this.bytes + this.pictureBytes > this.withPictures)
      throw new PastLimit("withPictures", this.withPictures / MB);
  }

  private count({ picture, ...rest }: PackQuestion): void {
    // A picture is stored apart, and a saved question has only its address.
    const saved = picture ? { ...rest, picture: { ...picture, url: SAVED_ADDRESS } } : rest;
    this.bytes += UTF_8.encode(`${JSON.stringify(saved)},`).length;
    if (++this.questions > PACK_LIMITS.questions) throw new PastLimit("questions");
    if (this.bytes > PACK_LIMITS.savedBytes) throw new PastLimit("savedBytes");
    this.checkWithPictures();
  }
}

/** A draft as the editor's form can take it: tidy, of a bounded size, and with no stray places. */
function mendable(draft: PackDraft): PackDraft {
  const short = (text: string | undefined): string | undefined =>
    text && clipped(tidy(text.slice(0, 2 * MENDED.characters)), MENDED.characters);
  const few = (texts: string[] | undefined): string[] | undefined =>
    texts?.slice(0, MENDED.items).map((text) => short(text) ?? "");
  const finite = (value: number | undefined): number | undefined =>
    Number.isFinite(value) ? value : undefined;
  const options = few(draft.options);
  return {
    ...draft,
    text: short(draft.text),
    category: short(draft.category),
    explanation: short(draft.explanation),
    unit: short(draft.unit),
    options,
    order: few(draft.order),
    accepted: few(draft.accepted),
    correct: draft.correct?.filter((place) => options?.[place] !== undefined),
    value: finite(draft.value),
    margin: finite(draft.margin),
    seconds: secondsOf(draft, []),
    picture: pictureOf(draft, []),
  };
}

function oneLine(text: string): string {
  return tidy(text.trimStart().slice(0, 500)).replace(/\s+/g, " ");
}
