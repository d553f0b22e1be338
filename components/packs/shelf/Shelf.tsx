import { ChevronRight, Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { Chip } from "@/components/ui/Chip";
import { Link } from "@/components/ui/Link";
import { Name } from "@/components/ui/Name";
import { Panel } from "@/components/ui/Panel";
import { Pending, Vacant } from "@/components/ui/Pending";
import { When } from "@/components/ui/When";
import { useMessages } from "@/hooks/useMessages";
import type { Asked } from "@/hooks/useReply";
import type { OwnPack } from "@/lib/api/packs";
import { packMessages } from "@/lib/i18n/packs";
import { usePackDrafts } from "@/store/packDrafts";
import { PackEmblem } from "../PackEmblem";

type Props = Asked<{ packs: OwnPack[] }> & { isGuest: boolean };

export function Shelf({ value, failure, again, isGuest }: Props): ReactNode {
  const t = useMessages(packMessages);
  const drafts = usePackDrafts();
  // A visitor who is nobody yet has none.
  const packs = failure === "unauthorized" ? [] : value?.packs;
  if (!packs?.length) {
    return (
      <Panel title={t.yours}>
        {packs ? <Vacant text={t.none} /> : <Pending failure={failure} again={again} />}
      </Panel>
    );
  }
  return (
    <Panel title={t.yours} className="max-md:order-first">
      <ul aria-label={t.yours} className="divide-y divide-line">
        {packs.map(({ id, name, choice, number, savedAt }) => (
          <li key={id}>
            <Link
              href={`/packs/${id}`}
              className="-mx-2 flex items-center gap-3 rounded-xl p-2 hover:bg-sunken"
            >
              <PackEmblem className="w-10 shrink-0" />
              <span className="flex min-w-0 flex-1 flex-col items-start leading-snug">
                <Name className="font-bold">{name}</Name>{" "}
                <span className="text-sm text-ink-soft">
                  {t.questions(choice + number)} · <When at={savedAt} />{" "}
                </span>
                {drafts[id] && (
                  <Chip>
                    <Pencil />
                    {t.unsaved}
                  </Chip>
                )}
              </span>
              <ChevronRight className="shrink-0 text-brass-ink" />
            </Link>
          </li>
        ))}
      </ul>
      {isGuest && (
        <p className="mt-2 text-sm text-ink-soft">
          <Link href="/register?next=/packs" className="underline underline-offset-2">
            {t.asGuest}
          </Link>
        </p>
      )}
    </Panel>
  );
}
