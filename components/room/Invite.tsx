import { Check, Copy, Share2 } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { QrCode } from "@/components/art/QrCode";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { api } from "@/lib/client/browserApi";
import { copyField } from "@/lib/client/clipboard";
import { shareMessages } from "@/lib/i18n/lobby";

const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

/** The server's link, which has its LAN address even where this tab says localhost. */
function useInviteUrl(code: string): string {
  const [url, setUrl] = useState("");
  useEffect(() => {
    void api
      .invite(code)
      .then((reply) => setUrl(reply.ok ? reply.value.url : `${location.origin}/r/${code}`));
  }, [code]);
  return url;
}

/** The three ways into a room: its code, a link and a QR code. */
export function Invite({ code }: { code: string }): ReactNode {
  const t = useMessages(shareMessages);
  const url = useInviteUrl(code);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);

  async function copy(): Promise<void> {
    if (field.current) setCopied(await copyField(field.current));
  }

  function share(): void {
    // It rejects when the person closes the sheet.
    navigator.share({ text: t.shareText, url }).catch(() => undefined);
  }

  return (
    <div className="@container">
      <div className="grid items-center justify-items-center gap-x-6 gap-y-4 @lg:grid-cols-[1fr_auto]">
        <div className="flex w-full min-w-0 flex-col gap-3">
          <p className="text-center eyebrow opacity-80">{t.code}</p>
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
          <input
            ref={field}
            readOnly
            value={url}
            aria-label={t.link}
            onFocus={(event) => event.target.select()}
            className="min-h-10 w-full rounded-xl border border-current/30 bg-current/5 px-2 text-center"
          />
          <div className="flex gap-3 *:flex-1">
            <Button
              variant="primary"
              disabled={!url}
              onClick={() => void copy()}
              onBlur={() => copied && setCopied(null)}
            >
              {copied ? <Check /> : <Copy />}
              <span aria-live="polite">{copied ? t.copied : t.copy}</span>
            </Button>
            {"share" in navigator && (
              <Button disabled={!url} onClick={share}>
                <Share2 />
                {t.share}
              </Button>
            )}
          </div>
          {copied === false && (
            <p role="alert" className="text-center text-sm">
              {t.copyByHand}
            </p>
          )}
        </div>
        <div className="size-40 overflow-hidden rounded-xl border border-brass bg-qr-paper @lg:size-56">
          {url && <QrCode text={url} label={t.qr} />}
        </div>
      </div>
      {LOOPBACK.test(url) && (
        <p className="mt-4 text-center text-sm text-balance opacity-80">
          {t.loopback} <code className="font-bold whitespace-nowrap">npm start -- --lan</code>
        </p>
      )}
    </div>
  );
}
