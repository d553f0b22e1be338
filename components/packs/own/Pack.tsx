"use client";

import { ArrowLeft, FileUp } from "lucide-react";
import { useRouter } from "next/navigation";
import { useMemo, useState, type ReactNode } from "react";
import { Present } from "@/components/party/Present";
import { PackReports } from "@/components/reports/ReportList";
import { SetHomework } from "@/components/party/SetHomework";
import { Loopback, ShareLink } from "@/components/room/ShareLink";
import { ButtonLink } from "@/components/ui/Button";
import { DeleteButton } from "@/components/ui/DeleteButton";
import { FailureToast } from "@/components/ui/FailureToast";
import { Named } from "@/components/ui/Name";
import { Page, Panel } from "@/components/ui/Page";
import { Segmented } from "@/components/ui/Segmented";
import { useMessages } from "@/hooks/useMessages";
import { useUrlQuery } from "@/hooks/useUrlQuery";
import type { OwnPack, PackContent, PackReply } from "@/lib/api/packs";
import { api } from "@/lib/client/api";
import { packMessages } from "@/lib/i18n/packs";
import { editorMessages } from "@/lib/i18n/packs-editor";
import { ownPackMessages } from "@/lib/i18n/packs-own";
import { withoutId } from "@/lib/questions/packs/recognise";
import { keepDraft } from "@/store/packDrafts";
import { keepImport, usePackImports } from "@/store/packImports";
import { Cover } from "../Cover";
import { Editor } from "../editor/Editor";
import { LeaveWarning } from "../editor/LeaveWarning";
import { useDraft } from "../editor/useDraft";
import { editPack, getPack, usePackFailureText } from "../requests";
import { WaysToPlay } from "../WaysToPlay";
import { Exports } from "./Exports";
import { OwnPackLoader } from "./OwnPackLoader";
import { Results } from "./Results";

const TABS = ["play", "questions", "results"] as const;

/** A pack's page for its maker. */
export function Pack({ id }: { id: string }): ReactNode {
  return <OwnPackLoader id={id} Page={PackPage} />;
}

function PackPage({ first }: { first: PackReply }): ReactNode {
  const t = useMessages(ownPackMessages);
  const packs = useMessages(packMessages);
  const { merged } = useMessages(editorMessages);
  const textOf = usePackFailureText();
  const [reply, setReply] = useState(first);
  const { pack, questions } = reply;
  const editing = useDraft(
    pack.id,
    useMemo(() => ({ ...pack, questions }), [pack, questions]),
  );
  const [query, change] = useUrlQuery();
  const tab = TABS.find((each) => each === query.get("tab")) ?? "play";

  async function save(content: PackContent): Promise<string | null> {
    const saved = await editPack(pack, content);
    if (!saved.ok && saved.reason !== "pack-changed") return textOf(saved);
    // Even after a save, only the server knows the new ids and what each game can use.
    const newest = await getPack(pack.id);
    if (newest.ok) setReply(newest.value);
    else if (saved.ok) setReply({ ...reply, ...saved.value, questions: content.questions });
    else return textOf(newest);
    return saved.ok ? null : merged;
  }

  return (
    <Page title={pack.name}>
      <Cover pack={pack}>
        <ButtonLink variant="quiet" href="/packs">
          <ArrowLeft />
          {packs.yours}
        </ButtonLink>
      </Cover>
      <div className="w-full max-w-md self-center rounded-xl border border-line [&_legend]:sr-only">
        <Segmented
          label={t.show}
          options={TABS.map((value) => ({ value, label: t.tabs[value] }))}
          value={tab}
          onChange={(chosen) => change("tab", chosen === "play" ? "" : chosen)}
        />
      </div>
      {tab !== "questions" && editing.unsaved && (
        <p className="rounded-xl border-2 border-brass bg-paper px-4 py-2 text-center font-bold">
          {t.savedIsPlayed}
        </p>
      )}
      {tab === "play" && <Present pack={pack.link} total={pack.total} />}
      {tab === "play" && <SetHomework pack={pack.link} total={pack.total} />}
      {tab === "play" && (
        <div className="grid items-start gap-4 sm:gap-6 lg:grid-cols-[20rem_1fr] lg:grid-rows-[auto_1fr]">
          <Sharing name={pack.name} url={reply.url} />
          <div className="min-w-0 lg:row-span-2">
            <WaysToPlay pack={pack} usable={reply.usable} link={pack.link} />
          </div>
          <div className="flex min-w-0 flex-col gap-4">
            <Exports pack={{ name: pack.name, questions: questions.map(withoutId) }} />
            <Delete pack={pack} />
          </div>
        </div>
      )}
      {tab === "questions" && !editing.draft.open && <ToCorrectedFile id={pack.id} />}
      {tab === "questions" && <Editor editing={editing} onSave={save} />}
      {tab === "results" && <PackReports id={pack.id} />}
      {tab === "results" && <Results id={pack.id} />}
      {editing.unsaved && <LeaveWarning />}
      <FailureToast />
    </Page>
  );
}

function Sharing({ name, url }: { name: string; url: string }): ReactNode {
  const t = useMessages(ownPackMessages);
  return (
    <Panel title={t.share}>
      <div className="flex flex-col gap-3">
        <p className="text-sm text-ink-soft">{t.shareHint}</p>
        <ShareLink url={url} label={t.link} text={name} />
      </div>
      <Loopback url={url} />
    </Panel>
  );
}

/** Leads to the page where the pack takes a file again, or back to a file that was left there. */
function ToCorrectedFile({ id }: { id: string }): ReactNode {
  const t = useMessages(ownPackMessages);
  const isBegun = usePackImports((imports) => id in imports);
  return (
    <ButtonLink href={`/packs/${id}/file${isBegun ? "?preview" : ""}`} className="self-center">
      <FileUp />
      {isBegun ? t.resumeFile : t.correctedFile}
    </ButtonLink>
  );
}

function Delete({ pack: { id, name } }: { pack: OwnPack }): ReactNode {
  const t = useMessages(ownPackMessages);
  const router = useRouter();
  const textOf = usePackFailureText();

  async function remove(): Promise<string | null> {
    const reply = await api.post("/api/packs/{id}/delete", { id });
    // `pack-not-found` is a success, since an earlier try whose reply was lost may have deleted it.
    if (!reply.ok && reply.reason !== "pack-not-found") return textOf(reply);
    keepDraft(id, null);
    keepImport(id, null);
    router.replace("/packs");
    return null;
  }

  return (
    <DeleteButton texts={t} onDelete={remove}>
      <Named text={t.deleteHint} name={name} />
    </DeleteButton>
  );
}
