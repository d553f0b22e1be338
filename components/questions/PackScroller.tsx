import { ArrowDown } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { packPlayMessages } from "@/lib/i18n/packs-play";
import { usePackName } from "./source";

/** Nobody can scroll a TV, so there it scrolls slowly by itself after this pause. */
const TV_PAUSE_MS = 4000;
const TV_PIXEL_MS = 25;

type Props = { questionId: string | undefined; revealed: boolean; children: ReactNode };

/**
 * The bank's texts are written to fit a card. A pack's take the room that they need, so its card
 * and its answers scroll as one: from the top for a question, and to the right answer for a reveal.
 */
export function PackScroller({ questionId, revealed, children }: Props): ReactNode {
  const t = useMessages(packPlayMessages);
  const scroller = useRef<HTMLDivElement>(null);
  const end = useRef<HTMLDivElement>(null);
  const [hasMore, setHasMore] = useState(false);

  useEffect(() => {
    const answer = scroller.current?.querySelector("[data-right]") ?? end.current;
    if (revealed) answer?.scrollIntoView({ block: "nearest" });
    else scroller.current?.scrollTo(0, 0);
  }, [questionId, revealed]);

  useEffect(() => {
    const watch = new IntersectionObserver(
      (entries) => setHasMore(entries.at(-1)?.isIntersecting === false),
      { root: scroller.current, rootMargin: "24px" },
    );
    if (end.current) watch.observe(end.current);
    return () => watch.disconnect();
  }, []);

  useEffect(() => {
    if (!hasMore || revealed || !scroller.current?.closest(".tv")) return;
    const from = Date.now() + TV_PAUSE_MS;
    const creep = setInterval(
      () => Date.now() > from && scroller.current?.scrollBy(0, 1),
      TV_PIXEL_MS,
    );
    return () => clearInterval(creep);
  }, [questionId, hasMore, revealed]);

  if (usePackName() === null) return children;
  return (
    <div
      ref={scroller}
      role="group"
      tabIndex={0}
      aria-label={t.round}
      className="relative -m-1 flex min-h-0 flex-1 flex-col gap-2 overflow-x-hidden overflow-y-auto rounded-2xl p-1 wrap-anywhere whitespace-pre-line -outline-offset-2 *:shrink-0 md:gap-3"
    >
      {children}
      <div className="sticky bottom-0 -mt-2 h-0 md:-mt-3">
        {hasMore && !revealed && (
          <Button
            variant="primary"
            size="small"
            className="absolute bottom-2 left-1/2 -translate-x-1/2 whitespace-nowrap"
            onClick={() => end.current?.scrollIntoView({ block: "nearest" })}
          >
            <ArrowDown />
            {t.below}
          </Button>
        )}
      </div>
      <div ref={end} className="-mt-2 md:-mt-3" />
    </div>
  );
}
