import { FolderOpen } from "lucide-react";
import { useId, useRef, useState, type ComponentProps, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { decodeSaved } from "@/lib/api/saved-text";
import type { Parsed } from "@/lib/games/y/notation-errors";
import { describeNotationError, notationMessages } from "@/lib/i18n/y-notation";

/** Only this much of a file is read. It is enough for the parsers to refuse a huge file as too long. */
const MOST_BYTES = 1_000_000;
const EXAMPLE = '[Size "5"]\n1. b3 swap 2. c2';

type Props<Game> = {
  hint: string;
  typed: string;
  read(text: string): Parsed<Game>;
  onType(text: string): void;
  onRead(game: Game): void;
  onClose(): void;
};

/** Takes a YGN or a YEN, pasted or from a file, and says what is wrong with one that it cannot read. */
export function PasteDialog<Game>(props: Props<Game>): ReactElement {
  const { hint, typed, read, onType, onRead, onClose } = props;
  const t = useMessages(notationMessages);
  const locale = useLocale();
  const noteId = useId();
  const chooser = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string | null>(null);

  function take(text: string, source = ""): void {
    const game = read(text);
    setError(game.ok ? null : source + describeNotationError(game.error, locale));
    if (game.ok) onRead(game.value);
  }

  async function takeFile(file: File): Promise<void> {
    const bytes = await file
      .slice(0, MOST_BYTES)
      .arrayBuffer()
      .catch(() => null);
    if (!bytes) return setError(t.unreadable(file.name));
    const text = decodeSaved(new Uint8Array(bytes));
    // The file's text goes in the box so that it can be corrected, unless that would replace
    // something typed.
    if (typed.trim() === "" && file.size < MOST_BYTES) onType(text);
    take(text, `${file.name}: `);
  }

  return (
    <Dialog title={t.importTitle} onClose={onClose}>
      <label className="flex flex-col gap-1.5 font-bold">
        {t.paste}
        <TextBox
          value={typed}
          placeholder={EXAMPLE}
          aria-invalid={error !== null}
          aria-describedby={noteId}
          onChange={(event) => onType(event.target.value)}
        />
      </label>
      <p
        id={noteId}
        aria-live="polite"
        className={`-mt-2 min-h-10 text-sm wrap-anywhere ${error ? "font-bold text-danger" : "text-ink-soft"}`}
      >
        {error ?? hint}
      </p>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          // The input is cleared, so that the same file can be chosen again after it is corrected.
          if (file) void takeFile(file).then(() => (target.value = ""));
        }}
      />
      <div className="flex gap-3 *:flex-auto">
        <Button onClick={() => chooser.current?.click()}>
          <FolderOpen />
          {t.openFile}
        </Button>
        <Button variant="primary" onClick={() => take(typed)}>
          {t.import}
        </Button>
      </div>
    </Dialog>
  );
}

/** A text area for notation. Its font is 16 px on a phone, since Safari zooms in on anything smaller. */
export function TextBox(props: ComponentProps<"textarea">): ReactElement {
  return (
    <textarea
      rows={7}
      spellCheck={false}
      autoCapitalize="off"
      autoCorrect="off"
      className="block w-full resize-none rounded-xl border border-edge bg-raised px-3 py-2 font-mono leading-snug font-normal text-ink shadow-well placeholder:text-edge aria-invalid:border-danger sm:text-sm"
      {...props}
    />
  );
}
