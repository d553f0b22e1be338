import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./Button";
import { adoptFocus } from "./focus";

/** The button that moves on after an answer is revealed. It takes the focus, so Enter presses it. */
export function ContinueButton({
  onClick,
  children,
}: {
  onClick(): void;
  children: string;
}): ReactNode {
  return (
    <Button
      ref={adoptFocus}
      variant="primary"
      className="shrink-0 max-sm:px-3"
      onClick={onClick}
      // The Enter that sent the answer may still be down.
      onKeyDown={(event) => event.repeat && event.preventDefault()}
    >
      {children}
      <ArrowRight />
    </Button>
  );
}
