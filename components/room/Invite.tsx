import type { ReactNode } from "react";
import { useInviteUrl } from "@/hooks/replies";
import { useMessages } from "@/hooks/useMessages";
import { lobbyMessages, shareMessages } from "@/lib/i18n/lobby";
import { optional } from "./optional";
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

/** A room's QR code, address and code, large enough for a TV. */
export function TvInvite({ code, small = false }: { code: string; small?: boolean }): ReactNode {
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
          {/* People type this address, so it leaves out the key that the QR code has. */}
          {url.replace(/^https?:\/\/|\?.*/g, "")}
        </span>
      </p>
      <CodeTiles code={code} />
    </div>
  );
}

/** A room's code, one letter to a tile. */
function CodeTiles({ code }: { code: string }): ReactNode {
  const t = useMessages(shareMessages);
  return (
    <p
      role="img"
      aria-label={`${t.code}: ${[...code].join(" ")}`}
      className="mb-1 flex justify-center gap-1.5"
    >
      {[...code].map((letter, index) => (
        <span
          key={index}
          className="grid h-14 w-12 place-items-center rounded-lg border border-brass bg-china text-4xl font-bold text-on-brass shadow-brass"
        >
          {letter}
        </span>
      ))}
    </p>
  );
}

/** The QR encoder is large and seldom needed during a match, so it loads on demand. */
const InviteQr = optional(async () => (await import("@/components/art/QrCode")).QrCode);
