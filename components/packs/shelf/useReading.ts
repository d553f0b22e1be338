import { useRef, useState } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { PreviewReply } from "@/lib/api/pack-preview";
import { api } from "@/lib/client/browserApi";
import { previewFile } from "@/lib/client/packs/calls";
import type { Problem } from "@/lib/client/packs/readings";
import { packMessages } from "@/lib/i18n/packs";
import { PACK_LIMITS } from "@/lib/questions/packs/limits";
import { useRefusalText } from "../useSaving";

/** `fileName` is null for pasted text. `turn` tells one reading from the next. */
export type Reading = { turn: number; fileName: string | null; reply: PreviewReply };

/** Why something gave no question at all. */
export type Trouble = { fileName: string | null } & ({ text: string } | { problems: Problem[] });

type Reader = {
  /** The last that gave questions. One that gives none leaves it alone. */
  reading: Reading | null;
  trouble: Trouble | null;
  busy: boolean;
  read(sources: readonly Blob[]): void;
  clear(): void;
};

export function useReading(): Reader {
  const t = useMessages(packMessages);
  const textOf = useRefusalText();
  const [reading, setReading] = useState<Reading | null>(null);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const [busy, setBusy] = useState(false);
  const latest = useRef(0);

  async function preview(source: Blob): Promise<PreviewReply | string> {
    if (source.size > PACK_LIMITS.fileBytes) return t.tooLarge;
    const bytes = await source.arrayBuffer().catch(() => null);
    if (!bytes) return t.unopened;
    const reply = await previewFile(api, bytes);
    return reply.ok ? reply.value : textOf(reply);
  }

  async function read([source, ...others]: readonly Blob[]): Promise<void> {
    if (!source) return;
    if (others.length > 0) return setTrouble({ fileName: null, text: t.several });
    const fileName = source instanceof File ? source.name : null;
    const turn = ++latest.current;
    setTrouble(null);
    setBusy(true);
    const reply = await preview(source);
    if (turn !== latest.current) return;
    setBusy(false);
    if (typeof reply === "string") return setTrouble({ fileName, text: reply });
    const { questions, problems } = reply;
    const isUsable = questions.length > 0 || problems.some(({ readings }) => readings);
    if (isUsable) setReading({ turn, fileName, reply });
    else setTrouble({ fileName, problems });
  }

  function clear(): void {
    setReading(null);
    setTrouble(null);
  }

  return { reading, trouble, busy, read: (sources) => void read(sources), clear };
}
