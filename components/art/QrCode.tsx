import type { ReactNode } from "react";
import { encode } from "uqr";

type Props = { text: string; label: string; className?: string };

export function QrCode({ text, label, className }: Props): ReactNode {
  const { size, data } = encode(text, { ecc: "M", border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={className}
    >
      <rect width={size} height={size} className="fill-qr-paper" />
      <path d={squares.join("")} className="fill-qr-ink" />
    </svg>
  );
}
