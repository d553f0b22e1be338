import { Plus, X } from "lucide-react";
import { useRef, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { Button, IconButton } from "@/components/ui/Button";
import { Note } from "@/components/ui/Field";
import { PACK_LIMITS } from "@/lib/games/questions/pack-limits";

type Props<Item> = {
  words: { title: string; hint: string; add: string; remove(place: number): string };
  /** A fault of the list as a whole, which is shown in the element that has `noteId`. */
  error?: string | null;
  noteId: string;
  items: readonly Item[];
  blank: Item;
  least: number;
  onChange(items: Item[]): void;
  /** An item's own controls. */
  children(item: Item, place: number): ReactNode;
};

/** The rows of a question that can be added and removed: its options, its items or its spellings. */
export function FieldList<Item>(props: Props<Item>): ReactNode {
  const { words, error, noteId, items, blank, least, onChange, children } = props;
  const rows = useRef<HTMLDivElement>(null);

  /** The button that was pressed may be gone or disabled, so a row's box takes the focus. */
  function change(changed: Item[], focused: number): void {
    flushSync(() => onChange(changed));
    rows.current?.querySelectorAll("textarea")[focused]?.focus();
  }

  return (
    <fieldset className="flex min-w-0 flex-col">
      <legend className="font-bold">{words.title}</legend>
      <Note id={noteId} hint={words.hint} error={error} />
      <div ref={rows} className="mt-2">
        {items.map((item, place) => (
          <div key={place} className="flex items-start gap-1.5">
            {children(item, place)}
            <IconButton
              label={words.remove(place)}
              className="mt-0.5 -mr-2 -ml-1"
              disabled={items.length <= least}
              onClick={() => change(items.toSpliced(place, 1), Math.min(place, items.length - 2))}
            >
              <X />
            </IconButton>
          </div>
        ))}
      </div>
      <Button
        variant="quiet"
        className="self-start text-brass-ink"
        disabled={items.length >= PACK_LIMITS.options}
        onClick={() => change([...items, blank], items.length)}
      >
        <Plus />
        {words.add}
      </Button>
    </fieldset>
  );
}
