import type { ReactNode } from "react";

type Props = { height?: number; className?: string; children: ReactNode };

/** A drawing 480 units wide for the lid of a box. It fills any shape, and loses its edges to it. */
export function LidPicture({ height = 270, className, children }: Props): ReactNode {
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
