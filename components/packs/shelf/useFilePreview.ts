import { useEffect, useRef, useState } from "react";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { PreviewReply } from "@/lib/api/packs";
import type { Problem } from "@/lib/client/packs/readings";
import type { Locale } from "@/lib/games/game";
import { PACK_LIMITS } from "@/lib/games/questions/pack-limits";
import { packMessages } from "@/lib/i18n/packs";
import { previewFile, usePackFailureText } from "../requests";

export type FilePreview = {
  /** Counts the files and pastes, so that each gets a fresh preview. */
  serial: number;
  /** Null for pasted text. */
  fileName: string | null;
  bytes: ArrayBuffer;
  /** The reply's language. */
  locale: Locale;
  reply: PreviewReply;
};

/** Why something gave no question at all. */
export type ReadFailure = { fileName: string | null } & (
  { text: string } | { problems: Problem[] }
);

type FilePreviewState = {
  /** The last source that gave questions. A later one that gives none does not replace it. */
  filePreview: FilePreview | null;
  readFailure: ReadFailure | null;
  busy: boolean;
  read(sources: readonly Blob[]): void;
};

/**
 * Has the server read a file or pasted text. `onRead` is called for each source that gives
 * questions.
 */
export function useFilePreview(onRead: () => void): FilePreviewState {
  const locale = useLocale();
  const t = useMessages(packMessages);
  const textOf = usePackFailureText();
  const [filePreview, setFilePreview] = useState<FilePreview | null>(null);
  const [readFailure, setReadFailure] = useState<ReadFailure | null>(null);
  const [busy, setBusy] = useState(false);
  const latest = useRef(0);

  // The server writes the remarks, and "True" and "False", so a change of language reads the file
  // again.
  useEffect(() => {
    if (!filePreview || filePreview.locale === locale) return undefined;
    let wanted = true;
    void previewFile(filePreview.bytes).then((reply) => {
      if (wanted && reply.ok) setFilePreview({ ...filePreview, locale, reply: reply.value });
    });
    return () => void (wanted = false);
  }, [filePreview, locale]);

  async function preview(source: Blob): Promise<Pick<FilePreview, "bytes" | "reply"> | string> {
    if (source.size > PACK_LIMITS.fileBytes) return t.tooLarge;
    const bytes = await source.arrayBuffer().catch(() => null);
    if (!bytes) return t.unopened;
    const reply = await previewFile(bytes);
    return reply.ok ? { bytes, reply: reply.value } : textOf(reply);
  }

  async function read([source, ...others]: readonly Blob[]): Promise<void> {
    if (!source) return;
    if (others.length > 0) return setReadFailure({ fileName: null, text: t.several });
    const fileName = source instanceof File ? source.name : null;
    const serial = ++latest.current;
    setReadFailure(null);
    setBusy(true);
    const outcome = await preview(source);
    if (serial !== latest.current) return;
    setBusy(false);
    if (typeof outcome === "string") return setReadFailure({ fileName, text: outcome });
    const { questions, problems } = outcome.reply;
    const isUsable = questions.length > 0 || problems.some(({ readings }) => readings);
    if (!isUsable) return setReadFailure({ fileName, problems });
    setFilePreview({ serial, fileName, locale, ...outcome });
    onRead();
  }

  return { filePreview, readFailure, busy, read: (sources) => void read(sources) };
}
