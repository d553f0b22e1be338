import { useEffect, useState, type ReactNode } from "react";
import { Panel } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import { replacementOf, type Replacement } from "@/lib/client/packs/replacement";
import type { PackQuestion } from "@/lib/games/questions/kinds";
import { replaceMessages } from "@/lib/i18n/packs-replace";
import { usePackDrafts } from "@/store/packDrafts";
import { Pages } from "../Pages";
import { Question } from "../Question";

const DIFFERENCES_A_PAGE = 5;

/** How `next` differs from a saved pack's questions, if there is such a pack. */
export function useReplacement(
  saved: readonly PackQuestion[] | undefined,
  next: readonly PackQuestion[],
): Replacement | undefined {
  const [replacement, setReplacement] = useState<Replacement>();
  useEffect(() => {
    let isWanted = true;
    if (saved) void replacementOf(saved, next).then((found) => isWanted && setReplacement(found));
    return () => void (isWanted = false);
  }, [saved, next]);
  return replacement;
}

/** Lists each question that a corrected file would remove, change or add. */
export function Differences({ replacement }: { replacement: Replacement }): ReactNode {
  const t = useMessages(replaceMessages);
  const { removed, changed, added } = replacement;
  const rows = [
    ...removed.map((question) => [{ state: "removed", question }] as const),
    ...changed.map(
      ({ before, after }) =>
        [
          { state: "before", question: before },
          { state: "after", question: after },
        ] as const,
    ),
    ...added.map((question) => [{ state: "added", question }] as const),
  ];
  return (
    <Panel title={t.differences}>
      <Counts replacement={replacement} />
      <Pages label={t.differences} rows={[...rows.entries()]} size={DIFFERENCES_A_PAGE}>
        {([place, versions]) => (
          <li key={place} className="flex gap-x-6 gap-y-3 py-3 max-lg:flex-col">
            {versions.map(({ state, question }) => (
              <Question
                key={state}
                question={question}
                lead={
                  <b
                    className={`rounded-full px-2 text-xs ${state === "removed" ? "bg-danger text-on-danger" : state === "before" ? "bg-sunken text-ink" : "bg-brass text-on-brass"}`}
                  >
                    {t.states[state]}
                  </b>
                }
              />
            ))}
          </li>
        )}
      </Pages>
    </Panel>
  );
}

function Counts({ replacement }: { replacement: Replacement }): ReactNode {
  const t = useMessages(replaceMessages);
  const { same, changed, added, removed, picturesLost } = replacement;
  const counts = [
    [removed.length, t.removed],
    [changed.length, t.changed],
    [picturesLost, t.picturesLost],
    [added.length, t.added],
    [same, t.same],
  ] as const;
  return (
    <ul className="flex list-disc flex-col gap-1 pl-5 leading-snug">
      {counts.map(([count, text], place) => count > 0 && <li key={place}>{text(count)}</li>)}
    </ul>
  );
}

type Props = { packId: string; replacement: Replacement };

/** What a person is told before a pack's questions are replaced. */
export function Consequences({ packId, replacement }: Props): ReactNode {
  const t = useMessages(replaceMessages);
  const hasEdits = usePackDrafts((drafts) => packId in drafts);
  return (
    <>
      <Counts replacement={replacement} />
      <p>{t.whatStays}</p>
      {hasEdits && <p className="font-bold">{t.editsStay}</p>}
    </>
  );
}
