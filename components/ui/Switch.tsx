import { Check } from "lucide-react";
import { useId, type ReactNode } from "react";

type Props = {
  label: string;
  hint?: ReactNode;
  checked: boolean;
  onChange(checked: boolean): void;
};

export function Switch({ label, hint, checked, onChange }: Props): ReactNode {
  const id = useId();
  return (
    <div className="flex min-h-11 items-center justify-between gap-4">
      <div>
        <label htmlFor={id} className="block cursor-pointer font-bold">
          {label}
        </label>
        {hint && (
          <p id={`${id}-hint`} className="text-sm text-ink-soft">
            {hint}
          </p>
        )}
      </div>
      <button
        id={id}
        type="button"
        role="switch"
        aria-checked={checked}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onClick={() => onChange(!checked)}
        className="group h-8 w-14 shrink-0 rounded-full border border-edge bg-sunken p-[3px] shadow-well transition-colors aria-checked:border-brass-deep aria-checked:bg-brass"
      >
        <span className="grid size-6 place-items-center rounded-full bg-edge text-on-navy shadow-piece transition-transform group-aria-checked:translate-x-6 group-aria-checked:bg-navy">
          {checked && <Check className="size-4" strokeWidth={3} />}
        </span>
      </button>
    </div>
  );
}
