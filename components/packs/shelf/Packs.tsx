"use client";

import { FileDown, TriangleAlert } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Heading, Page } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import { useReply } from "@/hooks/useReply";
import { useUnloadWarning } from "@/hooks/useUnloadWarning";
import type { OwnPack } from "@/lib/api/packs";
import { packMessages } from "@/lib/i18n/packs";
import { previewMessages } from "@/lib/i18n/packs-preview";
import { useMe } from "@/store/me";
import { Preview } from "../preview/Preview";
import { Remarks } from "../preview/Remarks";
import { keepsNoPacks, NoPacks } from "../Unopened";
import { Intake } from "./Intake";
import { Shelf } from "./Shelf";
import { useDrop } from "./useDrop";
import { useReading, type Trouble } from "./useReading";

export function Packs(): ReactNode {
  const t = useMessages(packMessages);
  const preview = useMessages(previewMessages);
  const me = useMe();
  const packs = useReply<{ packs: OwnPack[] }>("packs");
  const { reading, trouble, busy, read, clear } = useReading();
  const [pasted, setPasted] = useState("");
  useUnloadWarning(pasted !== "" || reading !== null);
  const held = useDrop(read);
  if (me?.accounts === "off" || keepsNoPacks(packs.failure)) return <NoPacks />;

  const { title, hint } = reading ? preview : t;
  return (
    <Page title={title}>
      <Heading title={title} hint={hint} />
      {trouble && <Troubled trouble={trouble} />}
      {reading ? (
        <Preview key={reading.turn} reading={reading} onBack={clear} />
      ) : (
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

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function Troubled({ trouble }: { trouble: Trouble }): ReactNode {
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
          {trouble.fileName && ": "}
          <bdi>{trouble.fileName}</bdi>
        </span>
      </p>
      {"text" in trouble ? (
        <p className="mt-1">{trouble.text}</p>
      ) : (
        <Remarks label={t.notRead} remarks={trouble.problems} />
      )}
    </div>
  );
}
