import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogFoot } from "@/components/ui/Dialog";
import { useMessages } from "@/hooks/useMessages";
import type { OwnPack } from "@/lib/api/packs";
import { api, type Reply } from "@/lib/client/api";
import { accept } from "@/lib/games/result";
import { entryMessages } from "@/lib/i18n/entry";
import { countDrafts, countQuizzes } from "@/store/personal";

/** What would move from this browser's guest to the account that signs in. */
export type Belongings = {
  packs: readonly OwnPack[];
  drafts: number;
  finished: number;
  /** There are more finished games than were counted. */
  hasMore: boolean;
  playing: number;
};

/** Null where there is nothing to ask about. A visitor who is nobody yet can have only drafts. */
export async function findBelongings(isGuest: boolean): Promise<Reply<Belongings | null>> {
  const drafts = countDrafts();
  if (!isGuest) {
    return accept(drafts ? { packs: [], drafts, finished: 0, hasMore: false, playing: 0 } : null);
  }
  const [shelf, history, open] = await Promise.all([
    api.get("/api/packs"),
    api.get("/api/me/history", { limit: 100 }),
    api.get("/api/me/rooms"),
  ]);
  if (!shelf.ok) return shelf;
  if (!history.ok) return history;
  if (!open.ok) return open;
  const { packs } = shelf.value;
  const finished = history.value.matches.length;
  const playing = open.value.rooms.length + countQuizzes();
  if (packs.length + drafts + finished + playing === 0) return accept(null);
  return accept({ packs, drafts, finished, hasMore: history.value.next !== null, playing });
}

type Props = {
  belongings: Belongings;
  /** Null where the dialog was closed, and nobody is to be signed in yet. */
  onAnswer(answer: "move" | "leave" | null): void;
};

/** On a shared computer the guest may be someone else, and what moves to an account never moves back. */
export function GuestQuestion({ belongings, onAnswer }: Props): ReactNode {
  const t = useMessages(entryMessages).guest;
  const { packs, drafts, finished, hasMore, playing } = belongings;
  return (
    <Dialog title={t.title} onClose={() => onAnswer(null)}>
      <p>{t.found}</p>
      <ul className="flex list-disc flex-col gap-1.5 pl-5 wrap-anywhere">
        {packs.map(({ id, name }) => (
          <li key={id}>
            {t.pack} <bdi className="font-bold">{name}</bdi>
          </li>
        ))}
        {drafts > 0 && <li>{t.drafts(drafts)}</li>}
        {finished > 0 && <li>{hasMore ? t.manyFinished(finished) : t.finished(finished)}</li>}
        {playing > 0 && <li>{t.playing(playing)}</li>}
      </ul>
      <p className="text-ink-soft">{t.hint}</p>
      <DialogFoot>
        <Button variant="primary" onClick={() => onAnswer("move")}>
          {t.move}
        </Button>
        <Button onClick={() => onAnswer("leave")}>{t.leave}</Button>
      </DialogFoot>
    </Dialog>
  );
}
