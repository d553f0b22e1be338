import { ArrowDown, ArrowUp } from "lucide-react";
import { useId, useState, type ReactNode } from "react";
import { FieldList } from "@/components/packs/editor/FieldList";
import { RichBox } from "@/components/packs/editor/RichBox";
import { useFaultText } from "@/components/packs/editor/useFieldProps";
import { IconButton } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { PACK_LIMITS } from "@/lib/games/questions/pack-limits";
import { editorMessages } from "@/lib/i18n/packs-editor";
import { orderMessages } from "@/lib/i18n/question-controls";
import { spoken } from "../../spoken";
import type { FieldsProps } from "../contract";

export default function OrderFields({ fields, faults, onChange }: FieldsProps): ReactNode {
  const t = useMessages(editorMessages);
  const { moved } = useMessages(orderMessages);
  const textOf = useFaultText();
  const id = useId();
  const [news, setNews] = useState("");
  const { order } = fields;
  const setOrder = (changed: string[]): void => onChange({ ...fields, order: changed });
  const error = textOf(faults.order);

  function mover(text: string, place: number, step: -1 | 1): ReactNode {
    const to = place + step;
    const isOpen = to >= 0 && to < order.length;
    function move(): void {
      setOrder(order.toSpliced(place, 1).toSpliced(to, 0, text));
      setNews(moved(spoken(text), to + 1, order.length));
      // The focus follows the item, so that another press moves it further.
      document.getElementById(`${id}-${to}-${step}`)?.focus();
    }
    return (
      <IconButton
        id={`${id}-${place}-${step}`}
        label={(step < 0 ? t.moveUp : t.moveDown)(place + 1)}
        aria-disabled={!isOpen}
        className="-mx-0.5 mt-0.5 w-8! aria-disabled:opacity-35"
        onClick={() => isOpen && move()}
      >
        {step < 0 ? <ArrowUp /> : <ArrowDown />}
      </IconButton>
    );
  }

  return (
    <>
      <FieldList
        words={{
          title: t.items,
          hint: t.itemsHint,
          add: t.addItem,
          remove: (place) => t.removeItem(place + 1),
        }}
        error={error}
        noteId={id}
        items={order}
        blank=""
        least={2}
        onChange={setOrder}
      >
        {(text, place) => (
          <>
            <RichBox
              unlabelled
              label={t.item(place + 1)}
              placeholder={t.item(place + 1)}
              rows={1}
              value={text}
              error={textOf(faults[`order${place}`], text, PACK_LIMITS.option)}
              {...(error && { "aria-invalid": true, "aria-describedby": id })}
              onChange={(event) => setOrder(order.with(place, event.target.value))}
            />
            {mover(text, place, -1)}
            {mover(text, place, 1)}
          </>
        )}
      </FieldList>
      <p aria-live="polite" className="sr-only">
        {news}
      </p>
    </>
  );
}
