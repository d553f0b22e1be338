"use client";

import { ArrowLeft } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { ButtonLink } from "@/components/ui/Button";
import { Name } from "@/components/ui/Name";
import { Panel } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import type { PackContent, PackReply } from "@/lib/api/packs";
import { packMessages } from "@/lib/i18n/packs";
import { replaceMessages } from "@/lib/i18n/packs-replace";
import { PackEmblem } from "../Cover";
import { Importer } from "../preview/Importer";
import { editPack, getPack, usePackFailureText } from "../requests";
import { OwnPackLoader } from "./OwnPackLoader";

/** The page where a saved pack takes its questions from a file again. */
export function CorrectedFile({ id }: { id: string }): ReactNode {
  return <OwnPackLoader id={id} Page={CorrectedFilePage} />;
}

function CorrectedFilePage({ first }: { first: PackReply }): ReactNode {
  const t = useMessages(replaceMessages);
  const packs = useMessages(packMessages);
  const router = useRouter();
  const textOf = usePackFailureText();
  const [replaced, setReplaced] = useState(first);
  const { pack } = replaced;
  const packPage = `/packs/${pack.id}`;

  async function save(content: PackContent): Promise<string | null> {
    const saved = await editPack(pack, content);
    if (saved.ok) {
      router.replace(`${packPage}?tab=questions`);
      return null;
    }
    if (saved.reason !== "pack-changed") return textOf(saved);
    const newest = await getPack(pack.id);
    if (!newest.ok) return textOf(newest);
    setReplaced(newest.value);
    return t.editedElsewhere;
  }

  return (
    <Importer replaced={replaced} texts={t} onSave={save}>
      <Panel className="flex flex-col gap-3 max-md:order-first">
        <div className="flex items-center gap-3">
          <PackEmblem className="w-10 shrink-0" />
          <p className="flex min-w-0 flex-col items-start leading-snug">
            <Name className="font-bold">{pack.name}</Name>{" "}
            <span className="text-sm text-ink-soft">{packs.questions(pack.total)}</span>
          </p>
        </div>
        <p className="text-sm text-ink-soft">{t.whatStays}</p>
        <ButtonLink href={packPage}>
          <ArrowLeft />
          {t.toPack}
        </ButtonLink>
      </Panel>
    </Importer>
  );
}
