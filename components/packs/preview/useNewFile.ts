import { useRef, useState } from "react";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { PreviewReply } from "@/lib/api/packs";
import type { Reply } from "@/lib/client/api";
import { workFor, type PackImport, type Reading } from "@/lib/client/packs/import";
import { keepFile, openFile, type KeptFile } from "@/lib/client/packs/kept-file";
import { isLaidOutAlike } from "@/lib/client/packs/layout";
import type { Problem } from "@/lib/client/packs/preview-rows";
import type { Locale } from "@/lib/games/game";
import { accept } from "@/lib/games/result";
import { packMessages } from "@/lib/i18n/packs";
import { PICTURE_LIMITS } from "@/lib/questions/packs/pictures";
import { keepImport, usePackImports } from "@/store/packImports";
import { previewFile, usePackFailureText } from "../requests";

/** Why something gave nothing to preview. `fileName` is null for pasted text. */
export type ReadFailure = { fileName: string | null } & (
  { text: string } | { problems: Problem[] }
);

/** A file that waits for a person's yes, because it would cost them some of the current preview. */
export type Offer = {
  fileName: string | null;
  /** How many changes are to rows that it does not have. */
  lost: number;
  /** It gives no question as it stands. */
  isEmpty: boolean;
  accept(): void;
  decline(): void;
};

type NewFile = {
  failure: ReadFailure | null;
  offer: Offer | null;
  busy: boolean;
  read(sources: readonly Blob[]): void;
};

type Comparison = { reading: Reading; earlierReply: PreviewReply | null };

function isWorkedOn({ layout, trial, open, changes }: PackImport): boolean {
  return (layout ?? trial ?? open) !== null || Object.keys(changes).length > 0;
}

/** Reads a file, with the layout that was confirmed for the earlier one if that fits it too. */
async function readAfter(
  earlier: PackImport | undefined,
  bytes: Uint8Array,
): Promise<Reply<Comparison>> {
  const first = await previewFile(bytes, null);
  if (!first.ok) return first;
  const reading = { reply: first.value, layout: null };
  const earlierBytes = earlier && isWorkedOn(earlier) && (await openFile(earlier.file));
  if (!earlierBytes) return accept({ reading, earlierReply: null });

  const { layout } = earlier;
  const old = await previewFile(earlierBytes, layout);
  if (!old.ok) return old;
  const earlierReply = old.value;
  if (!layout || !isLaidOutAlike(earlierReply, first.value))
    return accept({ reading, earlierReply });
  const second = await previewFile(bytes, layout);
  return second.ok ? accept({ reading: { reply: second.value, layout }, earlierReply }) : second;
}

function hasQuestions({ questions, problems, tables = [] }: PreviewReply): boolean {
  const isSampled = tables.some(({ chosen, sample }) => chosen && sample.length > 0);
  return questions.length > 0 || isSampled || problems.some(({ readings }) => readings);
}

function canBeMended({ problems, tables = [] }: PreviewReply): boolean {
  return tables.length > 0 || problems.some(({ before }) => before !== undefined);
}

/**
 * Makes a file or pasted text the import of a pack, and then calls `onRead`. One that cannot be read
 * leaves the earlier import as it was.
 */
export function useNewFile(
  packId: string,
  onRead: (file: KeptFile, reading: Reading, locale: Locale) => void,
): NewFile {
  const locale = useLocale();
  const t = useMessages(packMessages);
  const textOf = usePackFailureText();
  const [failure, setFailure] = useState<ReadFailure | null>(null);
  const [offer, setOffer] = useState<Offer | null>(null);
  const [busy, setBusy] = useState(false);
  const latest = useRef(0);
  const earlier = (): PackImport | undefined => usePackImports.getState()[packId];

  async function preview(source: Blob): Promise<(Comparison & { bytes: Uint8Array }) | string> {
    if (source.size > PICTURE_LIMITS.fileBytes) return t.tooLarge;
    const buffer = await source.arrayBuffer().catch(() => null);
    if (!buffer) return t.unopened;
    const bytes = new Uint8Array(buffer);
    const read = await readAfter(earlier(), bytes);
    return read.ok ? { ...read.value, bytes } : textOf(read);
  }

  async function read([source, ...others]: readonly Blob[]): Promise<void> {
    if (!source) return;
    if (others.length > 0) return setFailure({ fileName: null, text: t.several });
    const fileName = source instanceof File ? source.name : null;
    const serial = ++latest.current;
    setFailure(null);
    setOffer(null);
    setBusy(true);
    const outcome = await preview(source);
    if (serial !== latest.current) return;
    setBusy(false);
    if (typeof outcome === "string") return setFailure({ fileName, text: outcome });
    const { bytes, reading, earlierReply } = outcome;
    const isEmpty = !hasQuestions(reading.reply);
    if (isEmpty && !canBeMended(reading.reply))
      return setFailure({ fileName, problems: reading.reply.problems });

    function carried(): ReturnType<typeof workFor> {
      const work = earlier();
      return workFor(reading, work && { work, reply: earlierReply });
    }
    async function take(): Promise<void> {
      setOffer(null);
      const file = await keepFile(bytes);
      keepImport(packId, { ...carried().work, file, fileName });
      onRead(file, reading, locale);
    }
    const { lost } = carried();
    if (lost === 0 && !(isEmpty && earlier())) return take();
    setOffer({ fileName, lost, isEmpty, accept: () => void take(), decline: () => setOffer(null) });
  }

  return { failure, offer, busy, read: (sources) => void read(sources) };
}
