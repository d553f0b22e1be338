import { Lock } from "lucide-react";
import { memo, type ReactNode } from "react";
import { QrCode } from "@/components/art/QrCode";
import { useMessages } from "@/hooks/useMessages";
import { shareMessages } from "@/lib/i18n/lobby";
import { presenterMessages } from "@/lib/i18n/presenter";

type Props = {
  code: string;
  /** The invitation's link, or an empty string while it is loading. */
  url: string;
  locked?: boolean;
  /** Sets the width, which everything in it follows. */
  className: string;
};

/** The QR code, the address and the code. It is memoised, since every answer renders the page again. */
export const Join = memo(function Join({ code, url, locked, className }: Props): ReactNode {
  const t = useMessages(presenterMessages);
  const share = useMessages(shareMessages);
  // People type the address, so it leaves out the key that the QR code has.
  const site = url.replace(/^https?:\/\/|\/r\/.*/g, "");
  return (
    <section aria-label={t.howToJoin} className={`@container shrink-0 text-center ${className}`}>
      <div className="relative mx-auto aspect-square w-[78cqw] overflow-hidden rounded-[4cqw] border border-brass bg-qr-paper">
        {url && <QrCode text={url} label={share.qr} />}
        {locked && (
          <p className="absolute inset-x-0 bottom-0 flex items-center justify-center gap-1 bg-navy-deep text-[max(0.8rem,7cqw)] font-bold text-on-navy">
            <Lock className="size-[1em]" />
            {t.locked}
          </p>
        )}
      </div>
      <p className="mt-[3cqw] min-h-lh text-[max(1.15rem,8cqw)] leading-tight font-bold wrap-anywhere">
        {site}
        {site && <span className="inline-block">/r/{code}</span>}
      </p>
      <p
        role="img"
        aria-label={`${share.code}: ${[...code].join(" ")}`}
        className="mt-[3cqw] grid auto-cols-fr grid-flow-col gap-[1.5cqw] text-[18cqw] leading-[1.25] font-bold text-on-brass"
      >
        {[...code].map((letter, index) => (
          <span key={index} className="rounded-[2.5cqw] bg-china shadow-brass">
            {letter}
          </span>
        ))}
      </p>
    </section>
  );
});
