"use client";

import { ChevronRight, FileDown, Pencil, TriangleAlert } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { Activity, useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { Link } from "@/components/ui/Button";
import { Chip } from "@/components/ui/Chip";
import { Name } from "@/components/ui/Name";
import { Heading, Page, Panel } from "@/components/ui/Page";
import { EmptyState, Pending } from "@/components/ui/Pending";
import { When } from "@/components/ui/When";
import { useMessages } from "@/hooks/useMessages";
import { useReply, type ReplyState } from "@/hooks/useReply";
import { useUnloadWarning } from "@/hooks/useUnloadWarning";
import type { OwnPack } from "@/lib/api/packs";
import { packMessages } from "@/lib/i18n/packs";
import { previewMessages } from "@/lib/i18n/packs-preview";
import { useMe } from "@/store/me";
import { usePackDrafts } from "@/store/packDrafts";
import { PackEmblem } from "../Cover";
import { arePacksOff, PacksOff } from "../PackUnavailable";
import { Preview, Remarks } from "../preview/Preview";
import { NewPackPanel } from "./NewPackPanel";
import { useFilePreview, type ReadFailure } from "./useFilePreview";

const PREVIEW = "preview";

/**
 * Gives the preview its own address, so that Back leads to the list and Forward to the preview as
 * it was.
 */
function goToPreview(): void {
  if (!new URLSearchParams(location.search).has(PREVIEW))
    history.pushState(null, "", `?${PREVIEW}`);
}

export function Packs(): ReactNode {
  const t = useMessages(packMessages);
  const preview = useMessages(previewMessages);
  const me = useMe();
  const packs = useReply("/api/packs");
  const { filePreview, readFailure, busy, read } = useFilePreview(goToPreview);
  const previewing = useSearchParams().has(PREVIEW) && filePreview !== null;
  const [pasted, setPasted] = useState("");
  useUnloadWarning(pasted !== "" || previewing);
  const held = useDrop(read);
  if (me?.accounts === "off" || arePacksOff(packs.failure)) return <PacksOff />;

  const { title, hint } = previewing ? preview : t;
  return (
    <Page title={title}>
      <Heading title={title} hint={hint} />
      {readFailure && <ReadFailureAlert readFailure={readFailure} />}
      {filePreview && (
        <Activity mode={previewing ? "visible" : "hidden"}>
          <Preview
            key={filePreview.serial}
            filePreview={filePreview}
            onBack={() => history.back()}
          />
        </Activity>
      )}
      {!previewing && (
        <div className="grid items-start gap-4 sm:gap-6 md:grid-cols-[3fr_2fr]">
          <NewPackPanel {...{ pasted, busy }} onPaste={setPasted} onRead={read} />
          <PackList {...packs} isGuest={me?.accounts === "ready" && me.player?.kind === "guest"} />
        </div>
      )}
      {held && (
        <div className="pointer-events-none fixed inset-0 z-50 flex bg-scrim p-4">
          <p className="flex flex-1 flex-col items-center justify-center gap-4 rounded-3xl border-4 border-dashed border-brass font-display text-3xl font-bold text-on-navy">
            <FileDown className="size-20 text-brass" />
            {t.dropNow}
          </p>
        </div>
      )}
    </Page>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** Says why a file gave no question. */
function ReadFailureAlert({ readFailure }: { readFailure: ReadFailure }): ReactNode {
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
          {readFailure.fileName && ": "}
          <bdi>{readFailure.fileName}</bdi>
        </span>
      </p>
      {"text" in readFailure ? (
        <p className="mt-1">{readFailure.text}</p>
      ) : (
        <Remarks label={t.notRead} remarks={readFailure.problems} />
      )}
    </div>
  );
}

/**
 * Takes files that are dropped anywhere on the page. It returns true while some are dragged over
 * it.
 */
function useDrop(onDrop: (files: File[]) => void): boolean {
  const [held, setHeld] = useState(false);
  const take = useEffectEvent(onDrop);

  useEffect(() => {
    const listening = new AbortController();
    // `dragenter` on a child comes before `dragleave` on its parent, so the two are counted.
    let depth = 0;
    function on(type: `drag${"enter" | "over" | "leave"}` | "drop", next: () => number): void {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        depth = next();
        setHeld(depth > 0);
        if (type === "drop") take([...event.dataTransfer.files]);
      };
      addEventListener(type, listener, { signal: listening.signal });
    }
    on("dragenter", () => depth + 1);
    on("dragover", () => Math.max(1, depth));
    on("dragleave", () => Math.max(0, depth - 1));
    on("drop", () => 0);
    return () => listening.abort();
  }, []);

  return held;
}

type Props = ReplyState<{ packs: OwnPack[] }> & { isGuest: boolean };

function PackList({ value, failure, again, isGuest }: Props): ReactNode {
  const t = useMessages(packMessages);
  const drafts = usePackDrafts();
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
