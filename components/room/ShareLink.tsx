import { Check, Copy, Share2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { useCopy } from "@/hooks/useCopy";
import { useMessages } from "@/hooks/useMessages";
import { shareMessages } from "@/lib/i18n/lobby";

const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

type Props = {
  /** The link, or an empty string while it is loading. */
  url: string;
  label: string;
  /** The message that goes with the link in the device's share sheet. */
  text?: string;
};

export function ShareLink({ url, label, text }: Props): ReactNode {
  const t = useMessages(shareMessages);
  const { field, copied, button } = useCopy<HTMLInputElement>();

  function share(): void {
    // The promise rejects when the person closes the share sheet, which is no error.
    navigator.share({ text, url }).catch(() => undefined);
  }

  return (
    <>
      <input
        ref={field}
        readOnly
        value={url}
        aria-label={label}
        onFocus={(event) => event.target.select()}
        className="min-h-10 w-full rounded-xl border border-current/30 bg-current/5 px-2 text-center"
      />
      <div className="flex gap-3 *:flex-1">
        <Button variant="primary" disabled={!url} {...button}>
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
    </>
  );
}

/** Warns that a link to localhost cannot be opened on another device. */
export function Loopback({ url }: { url: string }): ReactNode {
  const t = useMessages(shareMessages);
  if (!LOOPBACK.test(url)) return null;
  return (
    <p className="mt-4 text-center text-sm text-balance opacity-80">
      {t.loopback} <code className="font-bold whitespace-nowrap">npm start -- --lan</code>
    </p>
  );
}
