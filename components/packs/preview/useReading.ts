import { useEffect, useEffectEvent, useState } from "react";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { PreviewReply } from "@/lib/api/packs";
import type { PackImport, Reading } from "@/lib/client/packs/import";
import { openFile, type KeptFile } from "@/lib/client/packs/kept-file";
import { isReadable, queryOf, type Layout } from "@/lib/client/packs/layout";
import { after } from "@/lib/client/timers";
import type { Locale } from "@/lib/games/game";
import { previewMessages } from "@/lib/i18n/packs-preview";
import { previewFile, usePackFailureText } from "../requests";

/**
 * Each request uploads the whole file, and the server allows two a second. The arrow keys change a
 * column's role faster than that, so a request waits until the roles have been left alone.
 */
const SETTLE_MS = 500;

type Answer = { fileId: string; request: string; locale: Locale; reply: PreviewReply };

export type ReadingState = {
  /** The last reply about this file. */
  reply: PreviewReply | null;
  /** Whether that reply is for the layout that is now in use. */
  isCurrent: boolean;
  /** Why there is no current reply, if the request failed. */
  failure: string | null;
  again(): void;
  /** Takes a reading that was made elsewhere, which saves a request. */
  adopt(file: KeptFile, reading: Reading, locale: Locale): void;
};

function requestOf(file: KeptFile, layout: Layout | null): string {
  return JSON.stringify([file.id, queryOf(layout)]);
}

/**
 * Has the server read an import's file, and read it again when the layout changes. So does a change
 * of language, because the server writes the remarks, and "True" and "False".
 */
export function useReading(kept: PackImport | undefined): ReadingState {
  const { gone } = useMessages(previewMessages);
  const locale = useLocale();
  const textOf = usePackFailureText();
  const [last, setLast] = useState<Answer | null>(null);
  const [failure, setFailure] = useState<{ attempt: string; text: string } | null>(null);
  const [tries, setTries] = useState(0);

  const answer = last?.fileId === kept?.file.id ? last : null;
  const wanted = kept?.trial?.layout ?? kept?.layout ?? null;
  // A layout that is half made cannot be sent, but its tables must still be shown after a reload.
  const isSendable = !wanted || isReadable(wanted);
  const layout = isSendable ? wanted : null;
  const request = kept && requestOf(kept.file, layout);
  const isAnswered = answer?.request === request && answer?.locale === locale;
  const isDue = kept !== undefined && (isSendable ? !isAnswered : !answer);
  const attempt = isDue ? `${request} ${locale} ${tries}` : null;

  function adopt(file: KeptFile, { reply, layout }: Reading, locale: Locale): void {
    setLast({ fileId: file.id, request: requestOf(file, layout), locale, reply });
  }

  const send = useEffectEvent(async (attempt: string, signal: AbortSignal) => {
    setFailure(null);
    const bytes = kept && (await openFile(kept.file));
    const reply = bytes && !signal.aborted ? await previewFile(bytes, layout) : null;
    if (signal.aborted || !kept) return;
    if (reply?.ok) return adopt(kept.file, { reply: reply.value, layout }, locale);
    setFailure({ attempt, text: reply ? textOf(reply) : gone });
    if (reply?.retryAfterMs) after(reply.retryAfterMs, () => signal.aborted || setTries(tries + 1));
  });
  const delayMs = useEffectEvent(() => (answer && kept?.trial ? SETTLE_MS : 0));

  useEffect(() => {
    if (attempt === null) return undefined;
    const asking = new AbortController();
    const cancel = after(delayMs(), () => void send(attempt, asking.signal));
    return () => {
      cancel();
      asking.abort();
    };
  }, [attempt]);

  return {
    reply: answer?.reply ?? null,
    isCurrent: isSendable && answer !== null && answer.request === request,
    failure: failure?.attempt === attempt ? failure.text : null,
    again: () => setTries(tries + 1),
    adopt,
  };
}
