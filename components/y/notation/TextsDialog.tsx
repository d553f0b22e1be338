import { Copy, Download } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Segmented } from "@/components/ui/Segmented";
import { useCopy } from "@/hooks/useCopy";
import { useMessages } from "@/hooks/useMessages";
import { download } from "@/lib/client/download";
import { ygnDate } from "@/lib/games/y/ygn/record";
import { notationMessages } from "@/lib/i18n/y-notation";
import { TextBox } from "./PasteDialog";

const FORMATS = ["ygn", "yen"] as const;

type Props = {
  /** Null where there is only a position. */
  ygn: string | null;
  yen: string;
  /** The instant whose day names the file. */
  at: number;
  onClose(): void;
};

/** Shows a game as YGN and its position as YEN, to copy or download. */
export function TextsDialog({ ygn, yen, at, onClose }: Props): ReactElement {
  const t = useMessages(notationMessages);
  const { field, copied, button } = useCopy<HTMLTextAreaElement>();
  const [format, setFormat] = useState<(typeof FORMATS)[number]>(ygn ? "ygn" : "yen");
  const text = (format === "ygn" && ygn) || yen;
  const fileName = `y-${ygnDate(new Date(at)).replaceAll(".", "-")}.${format}`;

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
        {copied !== null && (copied ? t.copied : t.copyByHand)}
      </p>
      <div className="flex gap-3 *:flex-1">
        <Button variant="primary" {...button}>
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
