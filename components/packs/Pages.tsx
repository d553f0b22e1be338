import { ChevronLeft, ChevronRight } from "lucide-react";
import {
  useDeferredValue,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ReactNode,
  type Ref,
} from "react";
import { IconButton } from "@/components/ui/Button";
import { Field } from "@/components/ui/Field";
import { useMessages } from "@/hooks/useMessages";
import { searchRows } from "@/lib/client/packs/finding";
import { packMessages } from "@/lib/i18n/packs";
import type { PackQuestion } from "@/lib/games/questions/kinds";

const QUESTIONS_A_PAGE = 20;
/** A shorter list gets no search box. */
const LEAST_SEARCHED = 10;

type Props<Row> = {
  label: string;
  rows: readonly Row[];
  /** Renders a row as an `li`. */
  children(row: Row): ReactNode;
};

type Paging = { page: number; turn(page: number): void };

/** The buttons that turn pages. With only one page there are none. */
export function PageTurner({ page, pages, turn }: Paging & { pages: number }): ReactNode {
  const t = useMessages(packMessages);

  function step(to: number, name: string, icon: ReactNode): ReactNode {
    const isOpen = to >= 0 && to < pages;
    return (
      <IconButton
        label={name}
        variant="secondary"
        // A `disabled` button would lose the focus.
        aria-disabled={!isOpen}
        className="aria-disabled:opacity-40"
        onClick={() => isOpen && turn(to)}
      >
        {icon}
      </IconButton>
    );
  }

  if (pages <= 1) return null;
  return (
    <div className="flex items-center justify-center gap-4 border-t border-line pt-3">
      {step(page - 1, t.previous, <ChevronLeft />)}
      <p aria-live="polite" className="text-sm font-bold tabular-nums">
        {t.pageOf(page + 1, pages)}
      </p>
      {step(page + 1, t.next, <ChevronRight />)}
    </div>
  );
}

function CurrentPage<Row>({
  label,
  rows,
  children,
  size,
  page: wanted,
  turn,
}: Props<Row> & Paging & { size: number }): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const pages = Math.max(1, Math.ceil(rows.length / size));
  const page = Math.min(wanted, pages - 1);

  function turnTo(to: number): void {
    turn(to);
    list.current?.scrollIntoView();
  }

  return (
    <>
      <ul ref={list} aria-label={label} className="scroll-mt-16 divide-y divide-line">
        {rows.slice(page * size, (page + 1) * size).map((row) => children(row))}
      </ul>
      <PageTurner page={page} pages={pages} turn={turnTo} />
    </>
  );
}

/** A long list, `size` rows at a time. */
export function Pages<Row>(props: Props<Row> & { size: number }): ReactNode {
  const [page, turn] = useState(0);
  return <CurrentPage {...props} page={page} turn={turn} />;
}

export type QuestionList = { showLast(): void };

/** Questions, a page at a time, with a search. */
export function QuestionPages<Row extends { question: PackQuestion }>({
  rows,
  ref,
  ...props
}: Props<Row> & { ref?: Ref<QuestionList> }): ReactNode {
  const t = useMessages(packMessages);
  const [{ typed, page }, setPlace] = useState({ typed: "", page: 0 });
  const words = useDeferredValue(typed);
  const shown = useMemo(() => searchRows(rows, words), [rows, words]);
  useImperativeHandle(ref, () => ({ showLast: () => setPlace({ typed: "", page: Infinity }) }), []);
  return (
    <>
      {(rows.length >= LEAST_SEARCHED || typed) && (
        <Field
          type="search"
          label={t.search}
          value={typed}
          hint={words.trim() && (shown.length > 0 ? t.found(shown.length) : t.noneFound)}
          onChange={(event) => setPlace({ typed: event.target.value, page: 0 })}
        />
      )}
      <CurrentPage
        {...props}
        rows={shown}
        size={QUESTIONS_A_PAGE}
        page={page}
        turn={(to) => setPlace({ typed, page: to })}
      />
    </>
  );
}
