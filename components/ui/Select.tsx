import { ChevronDown } from "lucide-react";
import { useId, type ReactNode } from "react";

type Props<Value> = {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange(value: Value): void;
  className?: string;
};

/** A drop-down list, for a choice with too many options for `Segmented`. */
export function Select<Value extends string | number>({
  label,
  options,
  value,
  onChange,
  className = "",
}: Props<Value>): ReactNode {
  const id = useId();
  return (
    <div className={`relative flex min-w-0 flex-col gap-1.5 ${className}`}>
      <label htmlFor={id} className="font-bold">
        {label}
      </label>
      <select
        id={id}
        value={value}
        onChange={({ target }) => onChange(options[target.selectedIndex]?.value ?? value)}
        className="h-11 w-full cursor-pointer appearance-none truncate rounded-xl border border-edge bg-raised pr-8 pl-3 text-base text-ink"
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute right-2 bottom-3 size-5" />
    </div>
  );
}
