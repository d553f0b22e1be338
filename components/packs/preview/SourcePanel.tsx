import { FileUp } from "lucide-react";
import { useRef, type ComponentProps, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import { packMessages } from "@/lib/i18n/packs";
import { PackEmblem } from "../Cover";
import { TextBox } from "../TextBox";

type OnRead = { onRead(sources: readonly Blob[]): void };

type Props = OnRead & {
  title: string;
  pasted: string;
  busy: boolean;
  onPaste(text: string): void;
  children: ReactNode;
};

/** The ways to bring questions: in a file, or as pasted text. */
export function SourcePanel({ title, pasted, busy, onPaste, onRead, children }: Props): ReactNode {
  const t = useMessages(packMessages);
  return (
    <Panel title={title} className="flex flex-col">
      <div className="flex flex-col items-center gap-2 rounded-2xl border-2 border-dashed border-plum-ink bg-plum-wash p-4 text-center sm:p-6">
        <PackEmblem className={`w-16 sm:w-20 ${busy ? "animate-pulse" : ""}`} />
        <p role="status" className="font-bold">
          {busy ? t.reading : <span className="pointer-coarse:hidden">{t.drop}</span>}
        </p>
        <FileButton variant="primary" size="large" onRead={onRead}>
          {t.choose}
        </FileButton>
        <p className="mt-1 text-sm text-balance text-ink-soft">{t.formats}</p>
      </div>
      <div className="mt-4 flex flex-col gap-1">
        <TextBox
          label={t.paste}
          value={pasted}
          placeholder={t.pasteExample}
          rows={4}
          spellCheck={false}
          className="min-h-28"
          onChange={(event) => onPaste(event.target.value)}
        />
        <Button disabled={!pasted.trim()} onClick={() => onRead([new Blob([pasted])])}>
          {t.read}
        </Button>
      </div>
      {children && (
        <div className="mt-3 -mb-2 flex flex-wrap text-brass-ink *:flex-auto">{children}</div>
      )}
    </Panel>
  );
}

export function FileButton({
  onRead,
  children,
  ...look
}: OnRead & ComponentProps<typeof Button>): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...look} onClick={() => picker.current?.click()}>
        <FileUp />
        {children}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          onRead([...(target.files ?? [])]);
          // Clearing the input lets the same file be chosen again once it is corrected.
          target.value = "";
        }}
      />
    </>
  );
}
