import { Check, Share2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/components/ui/Button";
import { useCopy } from "@/hooks/useCopy";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { streakOf, type Day } from "@/lib/games/day";
import { APP_NAME } from "@/lib/i18n/app";
import { dailyMessages, dateOf } from "@/lib/i18n/daily";

type Props = {
  name: string;
  day: Day;
  days: readonly Day[];
  /** The lines that describe the result. They must not give away any answer. */
  result: readonly string[];
};

/** Shares a daily result through the device's share sheet. Without one, it copies the text and shows it. */
export function Share({ name, day, days, result }: Props): ReactNode {
  const t = useMessages(dailyMessages);
  const locale = useLocale();
  const { field, copied, button } = useCopy<HTMLTextAreaElement>();
  const [open, setOpen] = useState(false);
  const { current } = streakOf(days, day);
  const lines = [
    `${APP_NAME} · ${name} · ${dateOf(day, locale, "short")}`,
    ...result,
    ...(current > 1 && days.includes(day) ? [`🔥 ${t.inARow(current)}`] : []),
    location.origin + location.pathname,
  ];
  const text = lines.join("\n");

  async function share(): Promise<void> {
    try {
      return await navigator.share({ text });
    } catch (error) {
      // An AbortError means that the person closed the sheet. Any other error means that the device has
      // none.
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
    flushSync(() => setOpen(true));
    button.onClick();
  }

  return (
    <div className="flex flex-col">
      <Button variant="primary" onClick={() => void share()}>
        {copied ? <Check /> : <Share2 />}
        {t.share}
      </Button>
      {open && (
        <textarea
          ref={field}
          readOnly
          rows={lines.length + 1}
          value={text}
          aria-label={t.yourResult}
          onFocus={(event) => event.target.select()}
          className="mt-3 field-sizing-content resize-none rounded-xl border border-edge bg-sunken p-2 text-center text-sm"
        />
      )}
      <p aria-live="polite" className="text-center text-sm text-ink-soft not-empty:mt-1">
        {copied !== null && (copied ? t.copied : t.copyByHand)}
      </p>
    </div>
  );
}
