import { Download, Info, TriangleAlert } from "lucide-react";
import { useState, type ReactNode } from "react";
import { QuestionText } from "@/components/questions/QuestionText";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogFoot } from "@/components/ui/Dialog";
import { Panel } from "@/components/ui/Page";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { api } from "@/lib/client/api";
import { download } from "@/lib/client/download";
import { fileNameOf } from "@/lib/client/packs/names";
import { withPicturesInline } from "@/lib/client/pictures/transfer";
import type { Pack } from "@/lib/games/questions/kinds";
import { ownPackMessages } from "@/lib/i18n/packs-own";
import { EXPORT_FORMATS, type ExportFormat } from "@/lib/questions/packs/export";
import type { Exported, Loss } from "@/lib/questions/packs/export/losses";
import { showFailure } from "@/store/failure";
import { Pages } from "../Pages";

const QUESTIONS_A_PAGE = 5;

type Written = Exported & { format: ExportFormat };

/** A button for each format. One that cannot hold all of the pack says so before it downloads. */
export function Exports({ pack }: { pack: Pack }): ReactNode {
  const t = useMessages(ownPackMessages);
  const locale = useLocale();
  const [busy, setBusy] = useState(false);
  const [lossy, setLossy] = useState<Written | null>(null);

  function save({ format, content }: Written): void {
    setLossy(null);
    download(fileNameOf(pack.name, format.extension), content);
  }

  async function write(format: ExportFormat): Promise<void> {
    if (busy) return;
    setBusy(true);
    const whole = format.holdsPictures ? await withPicturesInline(api, pack) : pack;
    // The format's code is fetched only now.
    const exported = whole && (await format.write(whole, locale).catch(() => null));
    setBusy(false);
    if (!exported) showFailure("offline");
    else if (exported.losses.length > 0) setLossy({ ...exported, format });
    else save({ ...exported, format });
  }

  return (
    <Panel title={t.keep}>
      <div className="flex flex-wrap gap-2 *:flex-auto *:basis-2/5 *:whitespace-nowrap">
        {EXPORT_FORMATS.map((format) => (
          <Button
            key={format.id}
            aria-label={t.exportAs(format.name)}
            // A `disabled` button would lose the focus.
            aria-disabled={busy}
            className="aria-disabled:opacity-50"
            onClick={() => void write(format)}
          >
            <Download />
            {format.name}
          </Button>
        ))}
      </div>
      {lossy && (
        <Dialog title={t.exportAs(lossy.format.name)} onClose={() => setLossy(null)}>
          <p className="font-bold">{t.held(lossy.held, pack.questions.length)}</p>
          {lossy.losses.map((loss) => (
            <LostQuestions key={loss.message} loss={loss} pack={pack} />
          ))}
          <DialogFoot>
            <Button variant="primary" disabled={lossy.held === 0} onClick={() => save(lossy)}>
              <Download />
              {t.download}
            </Button>
          </DialogFoot>
        </Dialog>
      )}
    </Panel>
  );
}

function LostQuestions({ loss, pack }: { loss: Loss; pack: Pack }): ReactNode {
  const t = useMessages(ownPackMessages);
  const { isLeftOut, message, questions } = loss;
  const count = (isLeftOut ? t.leftOut : t.altered)(questions.length);
  return (
    <div className="flex gap-2 leading-snug [&>svg]:size-5 [&>svg]:shrink-0">
      {isLeftOut ? <TriangleAlert className="text-danger" /> : <Info className="text-brass-ink" />}
      <div className="min-w-0 flex-1">
        <p>{message}</p>
        <details className="text-sm">
          <summary className="py-1.5 font-bold">{count}</summary>
          <Pages label={count} rows={questions} size={QUESTIONS_A_PAGE}>
            {(place) => (
              <li key={place} className="flex gap-2 py-1.5 wrap-anywhere">
                <b className="shrink-0 tabular-nums">{place + 1}</b>{" "}
                <bdi className="line-clamp-3 min-w-0">
                  <QuestionText text={pack.questions[place]?.text ?? ""} />
                </bdi>
              </li>
            )}
          </Pages>
        </details>
      </div>
    </div>
  );
}
