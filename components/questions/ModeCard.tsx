import { CircleSlash } from "lucide-react";
import { useId, type ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { Mode } from "./mode";

type Props = {
  mode: Mode;
  pack?: string;
  /** Why the mode cannot be played. It takes the place of the tagline. */
  lack?: string;
  /** Shown above the mode's buttons. */
  children?: ReactNode;
};

export function ModeCard({ mode, pack, lack, children }: Props): ReactNode {
  const { name, tagline } = useMessages(mode.texts);
  const company = useMessages(mode.company);
  const nameId = useId();
  return (
    <section
      aria-labelledby={nameId}
      className={`@container flex min-w-0 flex-col gap-3 rounded-2xl border border-t-6 border-line bg-paper p-4 pt-3 shadow-card ${lack ? "" : "border-t-plum"}`}
    >
      <div className="flex flex-1 items-start gap-3">
        <div className={`w-14 shrink-0 @min-[19.5rem]:w-20 ${lack ? "opacity-50 grayscale" : ""}`}>
          <mode.Picture />
        </div>
        <div className="min-w-0">
          <p className="eyebrow text-plum-ink">{company}</p>
          <h2 id={nameId} className="font-display text-xl leading-tight font-bold">
            {name}
          </h2>
          <p
            className={`min-h-[2lh] text-sm leading-snug @min-[19.5rem]:text-base ${lack ? "font-bold" : "text-ink-soft"}`}
          >
            {lack && <CircleSlash className="mr-1 inline size-4 align-[-0.2em]" />}
            {lack ?? tagline}
          </p>
        </div>
      </div>
      {children}
      <div className="flex flex-wrap gap-2 *:flex-auto">
        <mode.Buttons pack={pack ?? null} playable={!lack} />
      </div>
    </section>
  );
}
