import { CircleSlash } from "lucide-react";
import { useId, type ReactNode } from "react";

type Props = {
  picture: ReactNode;
  company: string;
  name: string;
  line: string;
  /** What the pack lacks for it. Null where it can be played. */
  lack: string | null;
  className?: string;
  children: ReactNode;
};

/** One game that a pack is offered for. */
export function Way({
  picture,
  company,
  name,
  line,
  lack,
  className = "",
  children,
}: Props): ReactNode {
  const nameId = useId();
  return (
    <section
      aria-labelledby={nameId}
      className={`flex min-w-0 flex-col gap-3 rounded-2xl border border-t-6 border-line bg-paper p-4 pt-3 shadow-card ${lack ? "" : "border-t-plum"} ${className}`}
    >
      <div className="flex flex-1 items-start gap-3">
        <div className={`w-14 shrink-0 ${lack ? "opacity-50 grayscale" : ""}`}>{picture}</div>
        <div className="min-w-0">
          <p className="eyebrow text-plum-ink">{company}</p>
          <h2 id={nameId} className="font-display text-xl leading-tight font-bold">
            {name}
          </h2>
          <p className={`text-sm leading-snug ${lack ? "font-bold" : "text-ink-soft"}`}>
            {lack && <CircleSlash className="mr-1 inline size-4 align-[-0.2em]" />}
            {lack ?? line}
          </p>
        </div>
      </div>
      <div className="flex flex-wrap gap-2 *:flex-auto">{children}</div>
    </section>
  );
}
