import { useState, type ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { useReply } from "@/hooks/useReply";
import { pagedMessages } from "@/lib/i18n/app";
import { Button } from "./Button";
import { Pending } from "./Pending";

type Page = { next: string | null };

type Props<Reply> = {
  /** The API path. It must already have a query, because the cursor is appended with `&`. */
  path: string;
  label: string;
  /** Renders one page as `li` elements. */
  rows(page: Reply): ReactNode[];
  empty?: ReactNode;
};

/** A list that the API gives a page at a time. */
export function Paged<Reply extends Page>(props: Props<Reply>): ReactNode {
  return <Pages key={props.path} {...props} />;
}

function Pages<Reply extends Page>({ path, label, rows, empty }: Props<Reply>): ReactNode {
  const t = useMessages(pagedMessages);
  const [earlier, setEarlier] = useState<Reply[]>([]);
  const after = earlier.at(-1)?.next;
  const { value: last, ...asking } = useReply<Reply>(after ? `${path}&after=${after}` : path);
  const pages = last ? [...earlier, last] : earlier;
  const items = pages.map(rows);
  if (last && items.flat().length === 0) return empty;

  // The button stays while a page loads, so that it keeps the focus.
  const hasMore = pages.at(-1)?.next && !asking.failure;
  return (
    <div className="flex flex-col gap-3">
      {pages.length > 0 && (
        <ul aria-label={label} className="divide-y divide-line">
          {items}
        </ul>
      )}
      {!last && !hasMore && <Pending {...asking} />}
      {hasMore && (
        <Button
          aria-disabled={!last}
          className="aria-disabled:opacity-50"
          onClick={() => setEarlier(pages)}
        >
          {t.older}
        </Button>
      )}
    </div>
  );
}
