import { CircleCheck, Columns3, Info, Play, Replace, TriangleAlert } from "lucide-react";
import { useState, type ReactNode } from "react";
import { inDigits } from "@/components/questions/numbers";
import { Button } from "@/components/ui/Button";
import { Confirm } from "@/components/ui/Dialog";
import { Field } from "@/components/ui/Field";
import { focusAndScrollUp } from "@/components/ui/focus";
import { Name } from "@/components/ui/Name";
import { Panel } from "@/components/ui/Page";
import { Tiles } from "@/components/ui/Tiles";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { oneLine } from "@/lib/api/name";
import type { PackContent, PreviewReply, WholePack } from "@/lib/api/packs";
import type { PackImport, Work } from "@/lib/client/packs/import";
import { layoutOf } from "@/lib/client/packs/layout";
import { nameOfFile } from "@/lib/client/packs/names";
import type { Omissions } from "@/lib/client/packs/preview-rows";
import type { Replacement } from "@/lib/client/packs/replacement";
import type { PackQuestion } from "@/lib/games/questions/kinds";
import { PACK_LIMITS } from "@/lib/games/questions/pack-limits";
import { packMessages } from "@/lib/i18n/packs";
import { previewMessages } from "@/lib/i18n/packs-preview";
import { replaceMessages } from "@/lib/i18n/packs-replace";

export type PreviewProps = {
  kept: PackImport;
  reply: PreviewReply;
  /** The saved pack whose questions these will replace. */
  replaced: WholePack | undefined;
  change(part: Partial<Work>): void;
  onSave(content: PackContent): Promise<string | null>;
  /** The ways to leave this file for another. */
  children: ReactNode;
};

import { Consequences } from "./Replacement";

type Props = PreviewProps & {
  questions: PackQuestion[];
  missing: Omissions;
  replacement: Replacement | undefined;
};

/** Counts the questions that saving would keep and leave out, and has the form that saves. */
export function Summary(props: Props): ReactNode {
  const { kept, reply, replaced, replacement, questions, missing, change, onSave } = props;
  const t = useMessages(previewMessages);
  const packs = useMessages(packMessages);
  const replacing = useMessages(replaceMessages);
  const locale = useLocale();
  const [isTried, setTried] = useState(false);
  const [asking, setAsking] = useState(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const { undecided, unread } = missing;
  const { fileName } = kept;
  const typed =
    kept.name ?? replaced?.pack.name ?? reply.name ?? (nameOfFile(fileName ?? "") || t.usualName);
  const name = oneLine(typed);

  function submit(): void {
    setTried(true);
    if (!name) return;
    if (undecided > 0 || replaced) setAsking(true);
    else void save();
  }

  async function save(): Promise<void> {
    setAsking(false);
    setBusy(true);
    setFailure(null);
    setFailure(await onSave({ name, questions }));
    setBusy(false);
  }

  const figures = [
    [t.ready, inDigits(questions.length, locale)],
    [t.undecided, undecided > 0 && inDigits(undecided, locale)],
    [t.problems, unread > 0 && inDigits(unread, locale)],
  ] as const;
  const answers = { onYes: () => void save(), onNo: () => setAsking(false) };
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
        <Verdict reply={reply} missing={missing} />
      </p>
      <form
        noValidate
        className="flex flex-col gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <Field
          label={packs.name}
          value={typed}
          maxLength={PACK_LIMITS.name}
          error={isTried && !name ? packs.noName : null}
          dir="auto"
          autoComplete="off"
          onChange={({ target }) => change({ name: target.value })}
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
          disabled={busy || questions.length === 0}
        >
          {replaced ? <Replace /> : <Play className="fill-current" />}
          {busy ? t.saving : replaced ? replacing.replace : t.save}
        </Button>
      </form>
      {reply.tables && (
        <Button
          onClick={() =>
            change({ trial: { layout: kept.layout ?? layoutOf(reply), isRequired: false } })
          }
        >
          <Columns3 />
          {reply.tables.length > 1 ? t.sheetsAndColumns : t.columns}
        </Button>
      )}
      {props.children}
      {asking &&
        (replaced && replacement ? (
          <Confirm title={replacing.confirm} yes={replacing.yes} no={replacing.no} {...answers}>
            <Consequences packId={replaced.pack.id} replacement={replacement} />
            {missing.leftOut !== 0 && (
              <p>{missing.leftOut === null ? t.partly : t.leftOut(missing.leftOut)}</p>
            )}
          </Confirm>
        ) : (
          <Confirm
            title={t.undecidedTitle(undecided)}
            yes={t.saveAnyway}
            no={t.decide}
            {...answers}
          >
            <p>{t.undecidedHint}</p>
          </Confirm>
        ))}
    </Panel>
  );
}

/**
 * The worst that can be said of a reading. A note may tell of rows that were passed over, so a file
 * with notes is not said to be whole.
 */
function Verdict({ reply, missing }: { reply: PreviewReply; missing: Omissions }): ReactNode {
  const t = useMessages(previewMessages);
  const { leftOut } = missing;
  const sheets = reply.tables?.filter(({ chosen }) => !chosen).length ?? 0;
  const notes = reply.notes.length;
  if (leftOut !== 0) {
    return (
      <>
        <TriangleAlert className="text-danger" />
        {leftOut === null ? t.partly : t.leftOut(leftOut)}
      </>
    );
  }
  if (sheets + notes > 0) {
    return (
      <>
        <Info className="text-brass-ink" />
        {sheets > 0 ? t.sheetsLeftOut(sheets) : t.seeNotes(notes)}
      </>
    );
  }
  return (
    <>
      <CircleCheck className="text-success" />
      {reply.problems.length > 0 ? t.noneLeftOut : t.whole}
    </>
  );
}
