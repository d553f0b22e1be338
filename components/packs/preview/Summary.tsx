import { CircleCheck, Play, TriangleAlert } from "lucide-react";
import { useState, type ReactNode } from "react";
import { inDigits } from "@/components/questions/numbers";
import { Button } from "@/components/ui/Button";
import { Confirm } from "@/components/ui/Dialog";
import { Field } from "@/components/ui/Field";
import { Form } from "@/components/ui/Form";
import { Name } from "@/components/ui/Name";
import { Panel } from "@/components/ui/Page";
import { Tiles } from "@/components/ui/Tiles";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { oneLine } from "@/lib/api/name";
import { nameOfFile } from "@/lib/client/packs/names";
import { omissions, type Choices, type Read } from "@/lib/client/packs/readings";
import { PACK_LIMITS } from "@/lib/games/questions/pack-limits";
import { packMessages } from "@/lib/i18n/packs";
import { previewMessages } from "@/lib/i18n/packs-preview";
import { useCreatePack } from "../requests";
import type { FilePreview } from "../shelf/useFilePreview";

type Props = { filePreview: FilePreview; rows: readonly Read[]; ways: Choices; onBack(): void };

function focusAndScrollUp(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  if (element) scrollTo(0, 0);
}

/** Counts the questions that saving would keep and leave out, and has the form that saves. */
export function Summary({
  filePreview: { fileName, reply },
  rows,
  ways,
  onBack,
}: Props): ReactNode {
  const t = useMessages(previewMessages);
  const packs = useMessages(packMessages);
  const locale = useLocale();
  const create = useCreatePack();
  const [unnamed, setUnnamed] = useState(false);
  /** The pack's name, held while a dialog asks whether to save without the undecided questions. */
  const [asking, setAsking] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const { leftOut, undecided } = omissions(reply, ways);

  function submit(name: string): void {
    setUnnamed(!name);
    if (!name) return;
    if (undecided > 0) setAsking(name);
    else void save(name);
  }

  async function save(name: string): Promise<void> {
    setAsking(null);
    setBusy(true);
    setFailure(null);
    const refusal = await create({ name, questions: rows.map(({ question }) => question) });
    setFailure(refusal);
    setBusy(refusal === null);
  }

  const figures = [
    [t.ready, inDigits(rows.length, locale)],
    [t.undecided, undecided > 0 && inDigits(undecided, locale)],
    [t.problems, reply.unread > 0 && inDigits(reply.unread, locale)],
  ] as const;
  return (
    <Panel className="flex flex-col gap-3 md:sticky md:top-4">
      <h2 ref={focusAndScrollUp} tabIndex={-1} className="leading-snug outline-none">
        <Name className="text-lg font-bold">{fileName ?? t.pasted}</Name>{" "}
        <span className="block text-sm text-ink-soft">
          {reply.format && t.readAs(t.formats[reply.format])}
        </span>
      </h2>
      <Tiles figures={figures} className="text-plum-ink" />
      <p
        role="status"
        className="flex gap-2 leading-snug font-bold [&>svg]:size-5 [&>svg]:shrink-0"
      >
        {leftOut > 0 ? (
          <TriangleAlert className="text-danger" />
        ) : (
          <CircleCheck className="text-success" />
        )}
        {leftOut > 0 ? t.leftOut(leftOut) : t.whole}
      </p>
      <Form
        className="flex flex-col gap-2"
        onInput={() => setUnnamed(false)}
        onSubmit={(field) => submit(oneLine(field("name")))}
      >
        {() => (
          <>
            <Field
              name="name"
              label={packs.name}
              defaultValue={reply.name ?? (nameOfFile(fileName ?? "") || t.usualName)}
              maxLength={PACK_LIMITS.name}
              error={unnamed ? packs.noName : null}
              dir="auto"
              autoComplete="off"
            />
            {failure && (
              <p role="alert" className="font-bold text-danger">
                {failure}
              </p>
            )}
            <Button
              type="submit"
              variant="primary"
              size="large"
              disabled={busy || rows.length === 0}
            >
              <Play className="fill-current" />
              {busy ? t.saving : t.save}
            </Button>
          </>
        )}
      </Form>
      <Button variant="quiet" className="-mb-2" onClick={onBack}>
        {t.back}
      </Button>
      {asking !== null && (
        <Confirm
          title={t.undecidedTitle(undecided)}
          yes={t.saveAnyway}
          no={t.decide}
          onYes={() => void save(asking)}
          onNo={() => setAsking(null)}
        >
          <p>{t.undecidedHint}</p>
        </Confirm>
      )}
    </Panel>
  );
}
