import { useId, type ReactNode } from "react";

type Props<Value> = {
  label: string;
  options: readonly { value: Value; label: ReactNode }[];
  value: Value;
  onChange(value: Value): void;
};

/** A choice among a few options. They are real radio buttons, so the arrow keys work. */
export function Segmented<Value extends string | number>({
  label,
  options,
  value,
  onChange,
}: Props<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-bold">{label}</legend>
      <div className="flex gap-1 rounded-xl bg-sunken p-1 shadow-well">
        {options.map((option) => (
          <label
            key={option.value}
            className="relative flex min-h-10 flex-1 items-center justify-center gap-1.5 rounded-lg px-2 text-center text-sm leading-tight font-bold text-ink-soft has-checked:bg-ink has-checked:text-paper has-checked:shadow-piece"
          >
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-lg"
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
