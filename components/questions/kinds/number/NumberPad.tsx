import { Delete, Diff } from "lucide-react";
import { useId, useState, type ReactNode } from "react";
import { inDigits, inWords, spelledOut } from "@/components/questions/numbers";
import { usePackName } from "@/components/questions/source";
import { Button } from "@/components/ui/Button";
import { adoptFocus } from "@/components/ui/focus";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { numberMessages } from "@/lib/i18n/questions";
import type { NumberGuess } from "@/lib/games/questions/number";
import { readNumber } from "@/lib/games/questions/read-number";
import type { AnsweringProps } from "../contract";
import { useSend } from "../Send";

type Key =
  | { readonly kind: "character"; readonly text: string }
  | { readonly kind: "scale"; readonly text: string }
  | { readonly kind: "erase" }
  | { readonly kind: "sign" };

const LONGEST_TYPED = 28;

const ROWS = [
  ["1", "2", "3"],
  ["4", "5", "6"],
  ["7", "8", "9"],
];

/** A field with its own keypad, since a phone's keyboard would cover the question and has no "million". */
export function NumberPad(props: AnsweringProps<NumberGuess>): ReactNode {
  const { unit } = props.question;
  // While an answer is on its way, what was typed stays, in case it is refused.
  const busy = props.given !== null;
  const t = useMessages(numberMessages);
  const locale = useLocale();
  const readingId = useId();
  const [{ typed, meant }, setEntry] = useState<{ typed: string; meant?: number }>({ typed: "" });
  // The bank has no negative answer. In a pack every question has the sign key, so that it is no hint.
  const signed = usePackName() !== null;
  const reading = readNumber(typed === "-" ? "" : typed, locale);
  const picked =
    reading.kind === "ambiguous" ? reading.values.find((each) => each === meant) : undefined;
  const value = reading.kind === "number" ? reading.value : picked;
  const send = useSend(props, value === undefined ? null : { value });

  function key(pressed: Key, face: ReactNode, label?: string): ReactNode {
    return (
      <Button
        key={"text" in pressed ? pressed.text : pressed.kind}
        size="small"
        // A keyboard has these keys already.
        tabIndex={-1}
        aria-label={label}
        className={`px-1! ${pressed.kind === "scale" ? "bg-plum-wash! text-plum-ink!" : "text-xl!"}`}
        onClick={() => busy || setEntry({ typed: press(typed, pressed) })}
      >
        {face}
      </Button>
    );
  }
  const character = (text: string, label?: string): ReactNode =>
    key({ kind: "character", text }, text, label);

  return (
    <form
      noValidate
      className="mx-auto flex size-full max-w-lg flex-col"
      onSubmit={(event) => {
        event.preventDefault();
        send?.();
      }}
    >
      <div className="flex h-12 shrink-0 items-center gap-2 rounded-xl border-2 border-edge bg-raised px-3 shadow-well focus-within:border-focus focus-within:ring-1 focus-within:ring-focus">
        {signed && (
          <span
            className="-ml-2 grid w-10 shrink-0"
            onMouseDown={(event) => event.preventDefault()}
          >
            {key({ kind: "sign" }, <Diff />, t.sign)}
          </span>
        )}
        <input
          ref={adoptFocus}
          value={typed}
          readOnly={busy}
          maxLength={LONGEST_TYPED}
          inputMode="none"
          autoComplete="off"
          spellCheck={false}
          placeholder={t.yourGuess}
          aria-label={unit ? `${t.yourGuess} (${unit})` : t.yourGuess}
          aria-invalid={reading.kind === "unreadable"}
          aria-describedby={readingId}
          onChange={(event) => setEntry({ typed: event.target.value })}
          className="h-full w-0 flex-1 text-2xl font-bold outline-none placeholder:text-lg placeholder:font-normal placeholder:text-ink-soft"
        />
        <span className="line-clamp-3 max-w-2/5 text-right text-sm leading-none font-bold text-ink-soft">
          {unit}
        </span>
      </div>
      <div
        id={readingId}
        aria-live="polite"
        className="flex h-11 shrink-0 items-center justify-center gap-2 text-center leading-tight"
      >
        <Reading
          reading={reading}
          picked={picked}
          onPick={(chosen) => setEntry({ typed, meant: chosen })}
        />
      </div>
      <div
        className="grid min-h-0 flex-1 grid-cols-[1fr_1fr_1fr_1.5fr] grid-rows-4 gap-1.5"
        // The field keeps the focus, so that Enter still sends.
        onMouseDown={(event) => event.preventDefault()}
      >
        {t.scales.flatMap((text, row) => [
          ...(ROWS[row] ?? []).map((digit) => character(digit)),
          key({ kind: "scale", text }, text),
        ])}
        {character(t.point, t.pointName)}
        {character("0")}
        {key({ kind: "erase" }, <Delete />, t.erase)}
        <Button
          type="submit"
          variant="primary"
          size="small"
          className="text-base!"
          disabled={!send}
        >
          {t.send}
        </Button>
      </div>
    </form>
  );
}

type ReadingProps = {
  reading: ReturnType<typeof readNumber>;
  picked?: number;
  onPick(value: number): void;
};

/** How the field's text was understood, before it is sent. */
function Reading({ reading, picked, onPick }: ReadingProps): ReactNode {
  const t = useMessages(numberMessages);
  const locale = useLocale();
  // "3,142 mil" beside "3,142" would be no clearer than what was typed.
  const label = (value: number): string =>
    Math.abs(value) < 10_000 && Number.isInteger(value)
      ? String(value)
      : (inWords(value, locale) ?? inDigits(value, locale));
  switch (reading.kind) {
    case "empty":
      return <span className="text-sm text-ink-soft">{t.example}</span>;
    case "unreadable":
      return <span className="text-sm font-bold text-danger">{t.unreadable}</span>;
    case "number":
      return <span className="font-bold text-plum-ink">{spelledOut(reading.value, locale)}</span>;
    case "ambiguous":
      return (
        <>
          <span className="text-sm font-bold">{t.which}</span>
          {reading.values.map((value) => (
            <Button
              key={value}
              size="small"
              variant={value === picked ? "primary" : "secondary"}
              aria-pressed={value === picked}
              onClick={() => onPick(value)}
            >
              {label(value)}
            </Button>
          ))}
        </>
      );
  }
}

function negated(digits: string): string {
  return digits.startsWith("-") ? digits.slice(1) : `-${digits}`;
}

/** The field's text after a key. A scale word stays last, and there is only ever one. */
export function press(typed: string, key: Key): string {
  const wordAt = typed.search(/\p{L}/u);
  const digits = (wordAt < 0 ? typed : typed.slice(0, wordAt)).trimEnd();
  const word = wordAt < 0 ? "" : typed.slice(wordAt);
  if (key.kind === "erase") return word ? digits : digits.slice(0, -1);
  const parts =
    key.kind === "scale"
      ? [/^-?$/.test(digits) ? `${digits}1` : digits, key.text === word ? "" : key.text]
      : [key.kind === "sign" ? negated(digits) : digits + key.text, word];
  const next = parts.join(" ").trimEnd();
  return next.length > LONGEST_TYPED ? typed : next;
}
