import type { ReactNode } from "react";
import { useInviteUrl } from "@/hooks/replies";
import { useMessages } from "@/hooks/useMessages";
import { shareMessages } from "@/lib/i18n/lobby";
import { CodeTiles, InviteQr } from "./RoomCode";
import { Loopback, ShareLink } from "./ShareLink";

/** The three ways into a room: its code, a link and a QR code. */
export function Invite({ code }: { code: string }): ReactNode {
  const t = useMessages(shareMessages);
  const url = useInviteUrl(code);
  return (
    <div className="@container">
      <div className="grid items-center justify-items-center gap-x-6 gap-y-4 @lg:grid-cols-[1fr_auto]">
        <div className="flex w-full min-w-0 flex-col gap-3">
          <p className="text-center eyebrow opacity-80">{t.code}</p>
          <CodeTiles code={code} />
          <ShareLink url={url} label={t.link} text={t.shareText} />
        </div>
        <div className="size-40 overflow-hidden rounded-xl border border-brass bg-qr-paper @lg:size-56">
          {url && <InviteQr text={url} label={t.qr} />}
        </div>
      </div>
      <Loopback url={url} />
    </div>
  );
}
