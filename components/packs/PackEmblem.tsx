import type { ReactNode } from "react";
import { Deck } from "@/components/questions/Deck";

export function PackEmblem({ className }: { className: string }): ReactNode {
  return (
    <Deck className={className}>
      <path d="M-11-15h14l8 8v22h-22zM3-15v8h8M-4-1a4 4 0 1 1 4 4v1m0 5v.1" />
    </Deck>
  );
}
