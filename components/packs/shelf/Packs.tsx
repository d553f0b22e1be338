"use client";

import { FileDown } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { Activity, useState, type ReactNode } from "react";
import { Heading, Page } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import { useReply } from "@/hooks/useReply";
import { useUnloadWarning } from "@/hooks/useUnloadWarning";
import type { OwnPack } from "@/lib/api/packs";
import { packMessages } from "@/lib/i18n/packs";
import { previewMessages } from "@/lib/i18n/packs-preview";
import { useMe } from "@/store/me";
import { Preview } from "../preview/Preview";
import { keepsNoPacks, NoPacks } from "../Unopened";
import { Intake } from "./Intake";
import { Shelf } from "./Shelf";
import { Troubled } from "./Troubled";
import { useDrop } from "./useDrop";
import { useReading } from "./useReading";

const PREVIEW = "preview";

/** It has its own address, so that Back leads to the shelf, and Forward to the preview as it was. */
function goToPreview(): void {
  if (!new URLSearchParams(location.search).has(PREVIEW))
    history.pushState(null, "", `?${PREVIEW}`);
}

export function Packs(): ReactNode {
  const t = useMessages(packMessages);
  const preview = useMessages(previewMessages);
  const me = useMe();
  const packs = useReply<{ packs: OwnPack[] }>("packs");
  const { reading, trouble, busy, read } = useReading(goToPreview);
  const previewing = useSearchParams().has(PREVIEW) && reading !== null;
  const [pasted, setPasted] = useState("");
  useUnloadWarning(pasted !== "" || previewing);
  const held = useDrop(read);
  if (me?.accounts === "off" || keepsNoPacks(packs.failure)) return <NoPacks />;

  const { title, hint } = previewing ? preview : t;
  return (
    <Page title={title}>
      <Heading title={title} hint={hint} />
      {trouble && <Troubled trouble={trouble} />}
      {reading && (
        <Activity mode={previewing ? "visible" : "hidden"}>
          <Preview key={reading.turn} reading={reading} onBack={() => history.back()} />
        </Activity>
      )}
      {!previewing && (
        <div className="grid items-start gap-4 sm:gap-6 md:grid-cols-[3fr_2fr]">
          <Intake {...{ pasted, busy }} onPaste={setPasted} onRead={read} />
          <Shelf {...packs} isGuest={me?.accounts === "ready" && me.player?.kind === "guest"} />
        </div>
      )}
      {held && (
        <div className="pointer-events-none fixed inset-0 z-50 flex bg-scrim p-4">
          <p className="flex flex-1 flex-col items-center justify-center gap-4 rounded-3xl border-4 border-dashed border-brass font-display text-3xl font-bold text-on-lid">
            <FileDown className="size-20 text-brass" />
            {t.dropNow}
          </p>
        </div>
      )}
    </Page>
  );
}
