import { FolderOpen } from "lucide-react";
import { useId, useRef, useState, type ReactElement } from "react";
import type { Device } from "@/components/room/session";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { decodeSaved } from "@/lib/api/saved-text";
import type { Imported } from "@/lib/client/imported";
import { roomMessages } from "@/lib/i18n/room";
import { describeFlaw } from "@/lib/i18n/y-flaws";
import { notationTexts } from "@/lib/i18n/y-notation";
import { readGame } from "./readGame";
import { TextBox } from "./TextBox";

/** Enough for the readers to refuse a file as too long, without reading all of a film. */
const MOST_BYTES = 1_000_000;
const EXAMPLE = '[Size "5"]\n1. b3 swap 2. c2';

type Props = { device: Device; typed: string; onType(text: string): void; onClose(): void };

export function ImportDialog({ device, typed, onType, onClose }: Props): ReactElement {
  const t = useMessages(notationTexts);
  const room = useMessages(roomMessages);
  const locale = useLocale();
  const noteId = useId();
  const chooser = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string | null>(null);
  const [waiting, setWaiting] = useState<Imported | null>(null);

  function load(game: Imported): void {
    device.load(game);
    onClose();
  }

  function take(text: string, source = ""): void {
    const game = readGame(text);
    setError(game.ok ? null : source + describeFlaw(game.flaw, locale));
    if (game.ok) (device.inProgress ? setWaiting : load)(game.value);
  }

  async function takeFile(file: File): Promise<void> {
    const bytes = await file
      .slice(0, MOST_BYTES)
      .arrayBuffer()
      .catch(() => null);
    if (!bytes) return setError(t.unreadable(file.name));
    const text = decodeSaved(new Uint8Array(bytes));
    // In the box a wrong file can be mended, but never at the cost of what was typed there.
    if (typed.trim() === "" && file.size < MOST_BYTES) onType(text);
    take(text, `${file.name}: `);
  }

  if (waiting) {
    return (
      <Dialog key="replace" title={t.replaceTitle} onClose={() => setWaiting(null)}>
        <p>{room.replaces}</p>
        <div className="flex gap-3 *:flex-auto">
          <Button onClick={onClose}>{room.keepPlaying}</Button>
          <Button variant="danger" onClick={() => load(waiting)}>
            {t.replace}
          </Button>
        </div>
      </Dialog>
    );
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
        {error ?? (device.shared ? t.sharedHint : t.soloHint)}
      </p>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          // Emptied, so that the same file can be chosen again once it is mended.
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
