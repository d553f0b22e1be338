import type { ReactNode } from "react";

type Props = { label: string; between: ReactNode; children: ReactNode[] };

/** Both options are set alike, by the longer. Only a pack's are long enough to be set smaller. */
export function optionSize(options: readonly { text: string }[]): string {
  const longest = Math.max(...options.map(({ text }) => text.length));
  if (longest > 140) return "py-2 text-sm md:text-lg";
  return longest > 60 ? "py-2 text-base md:text-xl" : "text-xl md:text-3xl";
}

/** The options keep the same places while they are asked and while they are revealed. */
export function OptionPair({ label, between, children: [first, second] }: Props): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      className="grid h-full grid-cols-1 grid-rows-[minmax(0,1fr)_2.25rem_minmax(0,1fr)]"
    >
      {first}
      <div className="flex items-center gap-3 before:h-px before:flex-1 before:bg-brass after:h-px after:flex-1 after:bg-brass empty:gap-0">
        {between}
      </div>
      {second}
    </div>
  );
}
