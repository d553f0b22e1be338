import type { ReactElement } from "react";

export function BoxArt({ className }: { className?: string }): ReactElement {
  return (
    <svg
      viewBox="0 0 480 300"
      preserveAspectRatio="xMidYMid slice"
      className={className}
      aria-hidden
    >
      <rect width={480} height={300} className="fill-farm-sky" />
      <rect y={190} width={480} height={110} className="fill-farm-grass" />
    </svg>
  );
}
