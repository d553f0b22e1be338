import { Copy, Download } from "lucide-react";
import { useRef, useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Segmented } from "@/components/ui/Segmented";
import { useMessages } from "@/hooks/useMessages";
import { copyField } from "@/lib/client/clipboard";
import { download } from "@/lib/client/download";
import { notationTexts } from "@/lib/i18n/y-notation";
import { dayOf } from "./exported";
import { TextBox } from "./TextBox";

const FORMATS = ["ygn", "yen"] as const;

type Props = {
  /** Null where there is only a position. */
  ygn: string | null;
  yen: string;
  /** The instant whose day names the file. */
  at: number;
  onClose(): void;
};

export function TextsDialog({ ygn, yen, at, onClose }: Props): ReactElement {
  const t = useMessages(notationTexts);
  const field = useRef<HTMLTextAreaElement>(null);
  const [format, setFormat] = useState<(typeof FORMATS)[number]>(ygn ? "ygn" : "yen");
  const [copy, setCopy] = useState<{ text: string; done: boolean } | null>(null);
  const text = (format === "ygn" && ygn) || yen;
  const fileName = `y-${dayOf(at).replaceAll(".", "-")}.${format}`;

  async function copyText(): Promise<void> {
    if (field.current) setCopy({ text, done: await copyField(field.current) });
  }

  return (
    <Dialog title={t.exportTitle} onClose={onClose}>
      {ygn && (
        <Segmented
          label={t.format}
          options={FORMATS.map((value) => ({ value, label: t.formats[value] }))}
          value={format}
          onChange={(chosen) => setFormat(chosen)}
        />
      )}
      <TextBox ref={field} readOnly rows={10} aria-label={t.text} value={text} />
      <p role="status" className="-my-2 min-h-5 text-center text-sm font-bold text-brass-ink">
        {copy?.text === text && (copy.done ? t.copied : t.copyByHand)}
      </p>
      <div className="flex gap-3 *:flex-1">
        <Button variant="primary" onClick={() => void copyText()}>
          <Copy />
          {t.copy}
        </Button>
        <Button onClick={() => download(fileName, text)}>
          <Download />
          {t.download}
        </Button>
      </div>
    </Dialog>
  );
}
