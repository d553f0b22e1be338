import { FileDown, TriangleAlert } from "lucide-react";
import dynamic from "next/dynamic";
import { useSearchParams } from "next/navigation";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Confirm } from "@/components/ui/Dialog";
import { Name } from "@/components/ui/Name";
import { Loading } from "@/components/ui/Notice";
import { Heading, Page, Panel } from "@/components/ui/Page";
import { EmptyState, Skeleton } from "@/components/ui/Pending";
import { useMessages } from "@/hooks/useMessages";
import { useUnloadWarning } from "@/hooks/useUnloadWarning";
import type { PackContent, WholePack } from "@/lib/api/packs";
import type { PackImport, Work } from "@/lib/client/packs/import";
import { survivesReload } from "@/lib/client/packs/kept-file";
import { appMessages } from "@/lib/i18n/app";
import { packMessages } from "@/lib/i18n/packs";
import { columnMessages } from "@/lib/i18n/packs-columns";
import { previewMessages } from "@/lib/i18n/packs-preview";
import { useUnsaved } from "@/store/deviceStore";
import { useMeStore } from "@/store/me";
import { NEW_PACK } from "@/store/packDrafts";
import { keepImport, usePackImports } from "@/store/packImports";
import { FileButton, SourcePanel } from "./SourcePanel";
import { useDrop } from "./useDrop";
import { useNewFile, type Offer, type ReadFailure } from "./useNewFile";
import { useReading, type ReadingState } from "./useReading";

// These bring the code that shows every kind of question, which is not needed until a file is read.
const loading = (): ReactNode => <Skeleton />;
const Columns = dynamic(async () => (await import("./Columns")).Columns, { loading });
const Preview = dynamic(async () => (await import("./Preview")).Preview, { loading });
const Remarks = dynamic(async () => (await import("./Problems")).Remarks, { loading });

const PREVIEW = "preview";

/** The preview has its own address, so that Back, Forward and a reload all lead where they should. */
function showPreview(isShown: boolean): void {
  if (new URLSearchParams(location.search).has(PREVIEW) !== isShown)
    history.pushState(null, "", isShown ? `?${PREVIEW}` : location.pathname);
}

type Props = {
  /** The saved pack whose questions the file will replace. Without it, the file makes a new pack. */
  replaced?: WholePack;
  texts: { title: string; hint: string; panel: string };
  /** Resolves to null once the pack is saved and its page is opening, or to the failure's text. */
  onSave(content: PackContent): Promise<string | null>;
  /** Other ways to go on, shown under those that bring a file. */
  otherWays?: ReactNode;
  /** Shown beside them all. */
  children: ReactNode;
};

/** A page that takes a file of questions, and leads through its columns and its preview to a save. */
export function Importer({ replaced, texts, onSave, otherWays, children }: Props): ReactNode {
  const t = useMessages(previewMessages);
  const packs = useMessages(packMessages);
  const columns = useMessages(columnMessages);
  const packId = replaced?.pack.id ?? NEW_PACK;
  const isAsked = useSearchParams().has(PREVIEW);
  // The import may belong to an account that has been signed out, so it is hidden until that is known.
  const { isUnconfirmed, signedOut } = useMeStore();
  const kept = usePackImports((imports) => (isUnconfirmed ? undefined : imports[packId]));
  const shown = isAsked ? kept : undefined;
  const reading = useReading(shown);
  const [pasted, setPasted] = useState({ text: "", isRead: true });
  const [isSaved, setSaved] = useState(false);
  const newFile = useNewFile(packId, (...read) => {
    reading.adopt(...read);
    if (usePackImports.getState()[packId]?.fileName === null)
      setPasted((now) => ({ ...now, isRead: true }));
    showPreview(true);
  });
  // A question's form takes dropped pictures.
  const held = useDrop(newFile.read, !shown?.open);
  const isStorageFull = useUnsaved();
  const isAtRisk = kept !== undefined && (isStorageFull || !survivesReload(kept.file));
  useUnloadWarning(isAtRisk || !pasted.isRead);

  function change(part: Partial<Work>): void {
    const now = usePackImports.getState()[packId];
    if (now) keepImport(packId, { ...now, ...part });
  }

  async function save(content: PackContent): Promise<string | null> {
    const refusal = await onSave(content);
    if (refusal !== null) return refusal;
    setSaved(true);
    keepImport(packId, null);
    return null;
  }

  if (isSaved || (isAsked && isUnconfirmed)) return <Loading />;
  const { title, hint } = shown ? (shown.trial ? columns : t) : texts;
  const { reply, isCurrent } = reading;
  const otherFile = (
    <>
      <FileButton onRead={newFile.read}>{newFile.busy ? packs.reading : t.otherFile}</FileButton>
      <Button variant="quiet" onClick={() => showPreview(false)}>
        {t.back}
      </Button>
    </>
  );
  return (
    <Page title={title}>
      <Heading title={title} hint={hint} />
      {isAsked && !kept && signedOut && <Warning>{t.keptForAccount}</Warning>}
      {isAtRisk && <Warning>{t.notKept}</Warning>}
      {newFile.failure && <ReadFailureAlert failure={newFile.failure} />}
      {!shown ? (
        <div className="grid items-start gap-4 sm:gap-6 md:grid-cols-[3fr_2fr]">
          <div className="flex min-w-0 flex-col gap-4 sm:gap-6">
            {kept && <Unfinished kept={kept} onDiscard={() => keepImport(packId, null)} />}
            <SourcePanel
              title={texts.panel}
              pasted={pasted.text}
              busy={newFile.busy}
              onPaste={(text) => setPasted({ text, isRead: text === "" })}
              onRead={newFile.read}
            >
              {otherWays}
            </SourcePanel>
          </div>
          {children}
        </div>
      ) : reply && shown.trial ? (
        <Columns key={shown.file.id} {...{ reply, reading, change }} trial={shown.trial}>
          {otherFile}
        </Columns>
      ) : reply && isCurrent ? (
        <Preview key={shown.file.id} {...{ reply, replaced, change }} kept={shown} onSave={save}>
          {otherFile}
        </Preview>
      ) : (
        <Waiting reading={reading}>{otherFile}</Waiting>
      )}
      {newFile.offer && <OfferDialog offer={newFile.offer} />}
      {held && (
        <div className="pointer-events-none fixed inset-0 z-50 flex bg-scrim p-4">
          <p className="flex flex-1 flex-col items-center justify-center gap-4 rounded-3xl border-4 border-dashed border-brass font-display text-3xl font-bold text-on-navy">
            <FileDown className="size-20 text-brass" />
            {packs.dropNow}
          </p>
        </div>
      )}
    </Page>
  );
}

function Warning({ children }: { children: string }): ReactNode {
  return (
    <p className="rounded-xl border-2 border-brass bg-paper px-4 py-2 text-center font-bold">
      {children}
    </p>
  );
}

/** Leads back to a preview that was left. */
function Unfinished({ kept, onDiscard }: { kept: PackImport; onDiscard(): void }): ReactNode {
  const t = useMessages(previewMessages);
  const [asking, setAsking] = useState(false);
  return (
    <Panel title={t.unfinished} className="border-2 border-brass!">
      <Name className="font-bold">{kept.name || (kept.fileName ?? t.pasted)}</Name>
      <div className="mt-3 flex flex-wrap gap-2 *:flex-auto">
        <Button variant="primary" onClick={() => showPreview(true)}>
          {t.resume}
        </Button>
        <Button onClick={() => setAsking(true)}>{t.discard}</Button>
      </div>
      {asking && (
        <Confirm
          title={t.discardTitle}
          yes={t.discard}
          no={t.keep}
          onYes={onDiscard}
          onNo={() => setAsking(false)}
        >
          <p>{t.discardHint}</p>
        </Confirm>
      )}
    </Panel>
  );
}

/** Stands in for the preview while a kept file is read again. */
function Waiting({ reading, children }: { reading: ReadingState; children: ReactNode }): ReactNode {
  const { retry } = useMessages(appMessages);
  return (
    <Panel>
      {reading.failure ? (
        <EmptyState upset text={reading.failure}>
          <div className="flex flex-col gap-3">
            <Button onClick={reading.again}>{retry}</Button>
            {children}
          </div>
        </EmptyState>
      ) : (
        <Skeleton />
      )}
    </Panel>
  );
}

function OfferDialog({ offer }: { offer: Offer }): ReactNode {
  const t = useMessages(previewMessages);
  return (
    <Confirm
      title={t.offerTitle}
      yes={t.takeOffer}
      no={t.keep}
      onYes={offer.accept}
      onNo={offer.decline}
    >
      <Name className="font-bold">{offer.fileName ?? t.pasted}</Name>
      {offer.isEmpty && <p>{t.offerIsEmpty}</p>}
      {offer.lost > 0 && <p>{t.changesLost(offer.lost)}</p>}
    </Confirm>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** Says why a file gave nothing to preview. */
function ReadFailureAlert({ failure }: { failure: ReadFailure }): ReactNode {
  const t = useMessages(packMessages);
  return (
    <div
      ref={reveal}
      role="alert"
      className="scroll-my-3 rounded-2xl border-2 border-danger bg-wrong-wash px-4 py-3"
    >
      <p className="flex gap-2 font-bold wrap-anywhere">
        <TriangleAlert className="shrink-0 text-danger" />
        <span>
          {t.notRead}
          {failure.fileName && ": "}
          <bdi>{failure.fileName}</bdi>
        </span>
      </p>
      {"text" in failure ? (
        <p className="mt-1">{failure.text}</p>
      ) : (
        <Remarks label={t.notRead} remarks={failure.problems} />
      )}
    </div>
  );
}
