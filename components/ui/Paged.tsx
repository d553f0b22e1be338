import { useState, type ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { useReply } from "@/hooks/useReply";
import { urlOf } from "@/lib/client/api";
import type { GetFields, GetReply, PagedPath } from "@/lib/client/endpoints";
import { pagedMessages } from "@/lib/i18n/app";
import { Button } from "./Button";
import { Pending } from "./Pending";

type Props<Path extends PagedPath> = {
  path: Path;
  query: GetFields<Path>;
  label: string;
  /** Renders one page as `li` elements. */
  rows(page: GetReply<Path>): ReactNode[];
  empty?: ReactNode;
};

/** A list that the API gives a page at a time. */
export function Paged<Path extends PagedPath>(props: Props<Path>): ReactNode {
  return <Pages key={urlOf(props.path, props.query)} {...props} />;
}

function Pages<Path extends PagedPath>({
  path,
  query,
  label,
  rows,
  empty,
}: Props<Path>): ReactNode {
  const t = useMessages(pagedMessages);
  const [earlier, setEarlier] = useState<GetReply<Path>[]>([]);
  const after = earlier.at(-1)?.next ?? undefined;
  const { value: last, ...asking } = useReply(path, { ...query, after });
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
