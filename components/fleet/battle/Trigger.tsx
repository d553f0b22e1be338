import type { ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { salvoTexts } from "@/lib/i18n/fleet";
import { times } from "../art/paint";
import { cellName } from "../board/coordinates";
import type { Salvo } from "../board/gun";

type Props = { salvo: Salvo; className: string | undefined };

/** Fires a salvo, and shows a ball for each of its shots. `disabled` would drop the focus. */
export function Trigger({ salvo: { aimed, due, fire }, className }: Props): ReactElement {
  const t = useMessages(salvoTexts);
  return (
    <div className={className}>
      <Button
        variant={fire ? "primary" : "secondary"}
        size="small"
        aria-disabled={!fire}
        onClick={() => fire?.()}
        className="h-9 w-32 justify-between! aria-disabled:cursor-default aria-disabled:text-ink-soft aria-disabled:shadow-none"
      >
        {t.fire}
        <span aria-hidden className="flex gap-0.5">
          {times(due).map((ball) => (
            <span
              key={ball}
              className={`size-2.5 rounded-full border border-current ${ball < aimed.length ? "bg-current" : ""}`}
            />
          ))}
        </span>
      </Button>
      <p role="status" className="sr-only">
        {aimed.length > 0 && t.aimed(aimed.length, due, aimed.map(cellName).join(", "))}
        {fire && `. ${t.ready}`}
      </p>
    </div>
  );
}
