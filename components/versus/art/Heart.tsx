import type { ReactNode } from "react";

export const HEART =
  "M12 21.5C5 16.3 1.5 12.7 1.5 8.3a5.7 5.7 0 0 1 10.5-3 5.7 5.7 0 0 1 10.5 3c0 4.4-3.5 8-10.5 13.2z";

/** One life. A lost one is drawn as an outline, so that it differs by more than colour. */
export function Heart({ full, className = "" }: { full: boolean; className?: string }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden className={`overflow-visible ${className}`}>
      <path d={HEART} fill="none" strokeWidth={1.5} className="stroke-edge" />
      <path
        d={HEART}
        strokeWidth={1.5}
        className={`origin-center fill-heart stroke-heart transition-[opacity,scale,rotate] duration-700 ${full ? "" : "scale-200 rotate-12 opacity-0"}`}
      />
    </svg>
  );
}
