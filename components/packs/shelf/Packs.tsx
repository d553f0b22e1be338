"use client";

import { ChevronRight, Download, Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { Button, ButtonLink, Link } from "@/components/ui/Button";
import { Chip } from "@/components/ui/Chip";
import { Name } from "@/components/ui/Name";
import { Panel } from "@/components/ui/Page";
import { EmptyState, Pending } from "@/components/ui/Pending";
import { When } from "@/components/ui/When";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { useReply, type ReplyState } from "@/hooks/useReply";
import type { OwnPack } from "@/lib/api/packs";
import { download } from "@/lib/client/download";
import { fileNameOf } from "@/lib/client/packs/names";
import { packMessages } from "@/lib/i18n/packs";
import { TEMPLATES } from "@/lib/questions/packs/templates";
import { writeCsv } from "@/lib/questions/packs/write";
import { useMe } from "@/store/me";
import { NEW_PACK, usePackDrafts } from "@/store/packDrafts";
import { usePackImports } from "@/store/packImports";
import { PackEmblem } from "../Cover";
import { arePacksOff, PacksOff } from "../PackUnavailable";
import { Importer } from "../preview/Importer";
import { useCreatePack } from "../requests";

/** A person's packs, and the ways to start another: from a file, from text, or in the editor. */
export function Packs(): ReactNode {
  const t = useMessages(packMessages);
  const locale = useLocale();
  const me = useMe();
  const packs = useReply("/api/packs");
  const create = useCreatePack();
  const isBegun = usePackDrafts((drafts) => NEW_PACK in drafts);
  if (me?.accounts === "off" || arePacksOff(packs.failure)) return <PacksOff />;

  function downloadTemplate(): void {
    const { name, questions } = TEMPLATES[locale];
    download(fileNameOf(name, "csv"), writeCsv(questions, locale));
  }

  const otherWays = (
    <>
      <Button variant="quiet" onClick={downloadTemplate}>
        <Download />
        {t.template}
      </Button>
      <ButtonLink variant="quiet" href={`/packs/${NEW_PACK}`}>
        <Pencil />
        {isBegun ? t.resume : t.empty}
      </ButtonLink>
    </>
  );
  return (
    <Importer texts={{ ...t, panel: t.newPack }} onSave={create} otherWays={otherWays}>
      <PackList {...packs} isGuest={me?.accounts === "ready" && me.player?.kind === "guest"} />
    </Importer>
  );
}

type Props = ReplyState<{ packs: OwnPack[] }> & { isGuest: boolean };

function PackList({ value, failure, again, isGuest }: Props): ReactNode {
  const t = useMessages(packMessages);
  const drafts = usePackDrafts();
  const imports = usePackImports();
  // A visitor with no identity has no packs.
  const packs = failure === "unauthorized" ? [] : value?.packs;
  if (!packs?.length) {
    return (
      <Panel title={t.yours}>
        {packs ? <EmptyState text={t.none} /> : <Pending failure={failure} again={again} />}
      </Panel>
    );
  }
  return (
    <Panel title={t.yours} className="max-md:order-first">
      <ul aria-label={t.yours} className="divide-y divide-line">
        {packs.map(({ id, name, total, savedAt }) => (
          <li key={id}>
            <Link
              href={`/packs/${id}`}
              className="-mx-2 flex items-center gap-3 rounded-xl p-2 hover:bg-sunken"
            >
              <PackEmblem className="w-10 shrink-0" />
              <span className="flex min-w-0 flex-1 flex-col items-start leading-snug">
                <Name className="font-bold">{name}</Name>{" "}
                <span className="text-sm text-ink-soft">
                  {t.questions(total)} · <When at={savedAt} />{" "}
                </span>
                {(drafts[id] ?? imports[id]) && (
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
