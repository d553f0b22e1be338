import { useLayoutEffect, useRef, type ReactNode } from "react";

const LEAST_REM = 0.3;
/** Below this size, it is better to break a long word than to shrink everything for it. */
const LEAST_UNBROKEN_REM = 1.2;
/** Below this size, a wide formula scrolls instead. */
const LEAST_UNSCROLLED_REM = 0.7;
const HALVINGS = 6;

type Props = {
  /** The largest size of text, in rem. */
  most: number;
  className?: string;
  children: ReactNode;
};

/**
 * Fills the rest of a column with the largest text that needs no scrolling. Its contents are sized in
 * `em`. A pack's question may be five words or a thousand letters, with formulas, so it is measured.
 */
export function Fit({ most, className = "", children }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const [outer, inner] = [frame.current, content.current];
    if (!outer || !inner) return undefined;
    const refit = (): void => fit(outer, inner, most);
    const [resizes, changes] = [new ResizeObserver(refit), new MutationObserver(refit)];
    resizes.observe(outer);
    changes.observe(inner, { childList: true, characterData: true, subtree: true });
    document.fonts.addEventListener("loadingdone", refit);
    refit();
    return () => {
      resizes.disconnect();
      changes.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [most]);

  return (
    <div ref={frame} className="relative min-h-0 min-w-0 flex-1">
      <div
        ref={content}
        className={`absolute inset-x-0 top-0 flex min-h-full flex-col ${className}`}
      >
        {children}
      </div>
    </div>
  );
}

function fit(frame: HTMLElement, content: HTMLElement, most: number): void {
  // A question's texts, formulas and code each have a direction.
  const texts = [...content.querySelectorAll("[dir]")];
  function fitsAt(rem: number): boolean {
    content.style.fontSize = `${rem}rem`;
    const isTooWide = texts.some((text) => text.scrollWidth > text.clientWidth + 2);
    return content.offsetHeight <= frame.offsetHeight && !(isTooWide && rem > LEAST_UNSCROLLED_REM);
  }

  content.style.overflowWrap = "normal";
  if (!fitsAt(LEAST_UNBROKEN_REM)) content.style.overflowWrap = "anywhere";
  if (fitsAt(most)) return;
  let [low, high] = [LEAST_REM, most];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  fitsAt(low);
}
