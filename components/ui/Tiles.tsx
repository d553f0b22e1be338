import type { ReactNode } from "react";

type Props = {
  /** Pairs of a label and a value. A pair whose value is false is left out. */
  figures: readonly (readonly [string, string | false])[];
  /** The colour of the values. */
  className: string;
};

/** A row of statistics, each on its own tile. */
export function Tiles({ figures, className }: Props): ReactNode {
  return (
    <dl className={`flex gap-2 text-center ${className}`}>
      {figures.map(
        ([name, value]) =>
          value && (
            <div
              key={name}
              className="flex min-w-0 flex-1 flex-col-reverse justify-end rounded-xl bg-sunken px-1 py-2 shadow-well"
            >
              <dt className="text-xs leading-tight text-ink-soft">{name}</dt>
              <dd className="text-xl leading-tight font-bold">{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
