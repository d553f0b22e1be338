import { Download, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Confirm } from "@/components/ui/Confirm";
import { Named } from "@/components/ui/Name";
import { Panel } from "@/components/ui/Panel";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { OwnPack, PackReply } from "@/lib/api/packs";
import { api } from "@/lib/client/browserApi";
import { download } from "@/lib/client/download";
import { fileNameOf } from "@/lib/client/packs/names";
import { ownPackMessages } from "@/lib/i18n/packs-own";
import { writeCsv, writeJson } from "@/lib/questions/packs/write";
import { keepDraft } from "@/store/packDrafts";
import { useRefusalText } from "../useRefusalText";

/** Exporting a pack, and deleting it. */
export function Keeping({ pack, questions }: PackReply): ReactNode {
  const t = useMessages(ownPackMessages);
  const locale = useLocale();
  const { name } = pack;
  const files = [
    ["csv", () => writeCsv(questions, locale)],
    ["json", () => writeJson({ name, questions })],
  ] as const;
  return (
    <div className="flex min-w-0 flex-col gap-4">
      <Panel title={t.keep}>
        <div className="flex flex-wrap gap-2 *:flex-auto">
          {files.map(([format, write]) => (
            <Button key={format} onClick={() => download(fileNameOf(name, format), write())}>
              <Download />
              {t[format]}
            </Button>
          ))}
        </div>
      </Panel>
      <Delete pack={pack} />
    </div>
  );
}

function Delete({ pack: { id, name } }: { pack: OwnPack }): ReactNode {
  const t = useMessages(ownPackMessages);
  const router = useRouter();
  const textOf = useRefusalText();
  const [asking, setAsking] = useState<{ busy?: boolean; failure?: string } | null>(null);

  async function remove(): Promise<void> {
    setAsking({ busy: true });
    const reply = await api.post(`packs/${id}/delete`, {});
    // An earlier try, whose answer was lost, may have done it.
    if (!reply.ok && reply.reason !== "pack-not-found")
      return setAsking({ failure: textOf(reply) });
    keepDraft(id, null);
    router.replace("/packs");
  }

  return (
    <>
      <Button variant="quiet" className="text-danger" onClick={() => setAsking({})}>
        <Trash2 />
        {t.delete}
      </Button>
      {asking && (
        <Confirm
          title={t.deleteTitle}
          yes={t.delete}
          no={t.cancel}
          busy={asking.busy}
          onYes={() => void remove()}
          onNo={() => setAsking(null)}
        >
          <p>
            <Named text={t.deleteHint} name={name} />
          </p>
          {asking.failure && (
            <p role="alert" className="font-bold text-danger">
              {asking.failure}
            </p>
          )}
        </Confirm>
      )}
    </>
  );
}
