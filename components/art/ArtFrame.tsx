import type { ReactNode } from "react";

type Props = { height?: number; className?: string; children: ReactNode };

/** The frame for a game's picture, 480 units wide. It fills its container and is cropped to fit. */
export function ArtFrame({ height = 270, className, children }: Props): ReactNode {
  return (
    <svg
      viewBox={`0 0 480 ${height}`}
      preserveAspectRatio="xMidYMid slice"
      className={className}
      aria-hidden
    >
      {children}
    </svg>
  );
}
