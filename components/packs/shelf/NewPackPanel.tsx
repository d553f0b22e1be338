import { Download, FileUp, Pencil } from "lucide-react";
import { useRef, type ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Page";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { download } from "@/lib/client/download";
import { fileNameOf } from "@/lib/client/packs/names";
import { packMessages } from "@/lib/i18n/packs";
import { TEMPLATES } from "@/lib/questions/packs/templates";
import { writeCsv } from "@/lib/questions/packs/write";
import { NEW_PACK, usePackDrafts } from "@/store/packDrafts";
import { PackEmblem } from "../Cover";
import { TextBox } from "../TextBox";

type Props = {
  pasted: string;
  busy: boolean;
  onPaste(text: string): void;
  onRead(sources: readonly Blob[]): void;
};

/** The ways to start a pack: from a file, from pasted text, or in the editor. */
export function NewPackPanel({ pasted, busy, onPaste, onRead }: Props): ReactNode {
  const t = useMessages(packMessages);
  const locale = useLocale();
  const picker = useRef<HTMLInputElement>(null);
  const isBegun = usePackDrafts((drafts) => NEW_PACK in drafts);

  function downloadTemplate(): void {
    const { name, questions } = TEMPLATES[locale];
    download(fileNameOf(name, "csv"), writeCsv(questions, locale));
  }

  return (
    <Panel title={t.newPack} className="flex flex-col">
      <div className="flex flex-col items-center gap-2 rounded-2xl border-2 border-dashed border-plum-ink bg-plum-wash p-4 text-center sm:p-6">
        <PackEmblem className={`w-16 sm:w-20 ${busy ? "animate-pulse" : ""}`} />
        <p role="status" className="font-bold">
          {busy ? t.reading : <span className="pointer-coarse:hidden">{t.drop}</span>}
        </p>
        <Button variant="primary" size="large" onClick={() => picker.current?.click()}>
          <FileUp />
          {t.choose}
        </Button>
        <p className="mt-1 text-sm text-balance text-ink-soft">{t.formats}</p>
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
      <div className="mt-3 -mb-2 flex flex-wrap text-brass-ink *:flex-auto">
        <Button variant="quiet" onClick={downloadTemplate}>
          <Download />
          {t.template}
        </Button>
        <ButtonLink variant="quiet" href={`/packs/${NEW_PACK}`}>
          <Pencil />
          {isBegun ? t.resume : t.empty}
        </ButtonLink>
      </div>
    </Panel>
  );
}
