import type { ReactNode } from "react";
import { useInviteUrl } from "@/hooks/replies";
import { useMessages } from "@/hooks/useMessages";
import { lobbyMessages, shareMessages } from "@/lib/i18n/lobby";
import { CodeTiles, InviteQr } from "./RoomCode";

/** The way into a room, for a screen that people look at from across the table. */
export function Poster({ code, small = false }: { code: string; small?: boolean }): ReactNode {
  const t = useMessages(shareMessages);
  const { scanToJoin } = useMessages(lobbyMessages);
  const url = useInviteUrl(code);
  const qr = (
    <div
      className={`shrink-0 overflow-hidden rounded-xl border border-brass bg-qr-paper ${small ? "size-24" : "size-60"}`}
    >
      {url && <InviteQr text={url} label={t.qr} />}
    </div>
  );
  return small ? (
    <div className="flex items-center justify-center gap-4">
      {qr}
      <p>
        <span className="block eyebrow">{t.code}</span>
        <span className="text-3xl font-bold tracking-widest">{code}</span>
      </p>
    </div>
  ) : (
    <div className="flex min-w-0 flex-col items-center gap-3 text-center">
      {qr}
      <p className="max-w-full leading-snug">
        {scanToJoin}
        <span className="block min-h-lh font-bold wrap-anywhere text-brass-light">
          {/* People type this, so it leaves out the key that the QR code has. */}
          {url.replace(/^https?:\/\/|\?.*/g, "")}
        </span>
      </p>
      <CodeTiles code={code} />
    </div>
  );
}
