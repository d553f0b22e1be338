import type { ReactNode } from "react";

type Props = { className: string; children: ReactNode };

/** The frame of every Arena screen. It fills the window, and scrolls only on a phone held sideways. */
export function Ground({ className, children }: Props): ReactNode {
  return (
    <div className="fitted relative flex min-h-0 flex-1 overflow-x-hidden overflow-y-auto">
      <div
        className={`m-auto h-full max-h-200 min-h-148 w-full px-2 py-1.5 md:px-6 md:py-4 ${className}`}
      >
        {children}
      </div>
    </div>
  );
}
