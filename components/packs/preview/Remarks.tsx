import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { Problem } from "@/lib/client/packs/readings";
import { previewMessages } from "@/lib/i18n/packs-preview";
import { Pages } from "../Pages";

export const REMARKS_A_PAGE = 8;

/** Where in the file, what is the matter, and what was there. */
export function Remark({ line, message, excerpt }: Problem): ReactNode {
  const t = useMessages(previewMessages);
  return (
    <span className="block leading-snug wrap-anywhere">
      <b>{t.line(line)}:</b> {message}{" "}
      {excerpt && (
        <code className="mt-1 block rounded-lg bg-sunken px-2 py-1 text-xs text-ink-soft">
          {excerpt}
        </code>
      )}
    </span>
  );
}

export function Remarks({ label, remarks }: { label: string; remarks: Problem[] }): ReactNode {
  return (
    <Pages label={label} rows={[...remarks.entries()]} size={REMARKS_A_PAGE}>
      {([place, remark]) => (
        <li key={place} className="py-2">
          <Remark {...remark} />
        </li>
      )}
    </Pages>
  );
}
