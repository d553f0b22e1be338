import { useEffect, useRef, useState } from "react";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { PreviewReply } from "@/lib/api/pack-preview";
import { previewFile } from "@/lib/client/packs/calls";
import type { Problem } from "@/lib/client/packs/readings";
import type { Locale } from "@/lib/games/game";
import { packMessages } from "@/lib/i18n/packs";
import { PACK_LIMITS } from "@/lib/games/questions/pack-limits";
import { useRefusalText } from "../useRefusalText";

export type Reading = {
  /** Tells one source from the next. */
  turn: number;
  /** Null for pasted text. */
  fileName: string | null;
  bytes: ArrayBuffer;
  /** The reply's language. */
  locale: Locale;
  reply: PreviewReply;
};

/** Why something gave no question at all. */
export type Trouble = { fileName: string | null } & ({ text: string } | { problems: Problem[] });

type Reader = {
  /** The last that gave questions. One that gives none leaves it alone. */
  reading: Reading | null;
  trouble: Trouble | null;
  busy: boolean;
  read(sources: readonly Blob[]): void;
};

/** `onRead` is called for each source that gives questions. */
export function useReading(onRead: () => void): Reader {
  const locale = useLocale();
  const t = useMessages(packMessages);
  const textOf = useRefusalText();
  const [reading, setReading] = useState<Reading | null>(null);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const [busy, setBusy] = useState(false);
  const latest = useRef(0);

  // The server words the remarks, and "True" and "False", so a new language needs a new reading.
  useEffect(() => {
    if (!reading || reading.locale === locale) return undefined;
    let wanted = true;
    void previewFile(reading.bytes).then((reply) => {
      if (wanted && reply.ok) setReading({ ...reading, locale, reply: reply.value });
    });
    return () => void (wanted = false);
  }, [reading, locale]);

  async function preview(source: Blob): Promise<Pick<Reading, "bytes" | "reply"> | string> {
    if (source.size > PACK_LIMITS.fileBytes) return t.tooLarge;
    const bytes = await source.arrayBuffer().catch(() => null);
    if (!bytes) return t.unopened;
    const reply = await previewFile(bytes);
    return reply.ok ? { bytes, reply: reply.value } : textOf(reply);
  }

  async function read([source, ...others]: readonly Blob[]): Promise<void> {
    if (!source) return;
    if (others.length > 0) return setTrouble({ fileName: null, text: t.several });
    const fileName = source instanceof File ? source.name : null;
    const turn = ++latest.current;
    setTrouble(null);
    setBusy(true);
    const outcome = await preview(source);
    if (turn !== latest.current) return;
    setBusy(false);
    if (typeof outcome === "string") return setTrouble({ fileName, text: outcome });
    const { questions, problems } = outcome.reply;
    const isUsable = questions.length > 0 || problems.some(({ readings }) => readings);
    if (!isUsable) return setTrouble({ fileName, problems });
    setReading({ turn, fileName, locale, ...outcome });
    onRead();
  }

  return { reading, trouble, busy, read: (sources) => void read(sources) };
}
