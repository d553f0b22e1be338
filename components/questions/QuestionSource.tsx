import { Lightbulb, MessageSquareWarning } from "lucide-react";
import { use, useState, type ComponentType, type ReactNode } from "react";
import type { LooseRules } from "@/components/catalog/contract";
import { optional } from "@/components/room/optional";
import { useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import type { AskedQuestion } from "@/lib/games/questions/kinds";
import { packPlayMessages } from "@/lib/i18n/packs-play";
import { useMe } from "@/store/me";
import { QuestionText } from "./QuestionText";
import type { Game } from "./ReportDialog";
import { packNameIn, SourceContext } from "./source";

const ReportDialog = optional(async () => (await import("./ReportDialog")).ReportDialog);

type Props = {
  rules: LooseRules;
  /** The game to report a question in. Null for a spectator, who cannot report. */
  game: Game | null;
  children: ReactNode;
};

/**
 * Tells a game's screens where their questions come from, and holds the dialog for reporting one.
 * It wraps the whole game, so that the dialog stays open when the next question comes.
 */
export function QuestionSource({ rules, game, children }: Props): ReactNode {
  const [reported, setReported] = useState<AskedQuestion | null>(null);
  const packName = packNameIn(rules);
  const isKept = useMe()?.accounts !== "off";
  const report = game && packName === null && isKept ? setReported : null;
  return (
    <SourceContext value={{ packName, report }}>
      {children}
      {game && reported && (
        <ReportDialog game={game} question={reported} onClose={() => setReported(null)} />
      )}
    </SourceContext>
  );
}

/** Wraps a room's screen, or a replay's, in `QuestionSource`. */
export function withQuestionSource<Props extends GameScreenProps>(
  Screen: ComponentType<Props>,
): (props: Props) => ReactNode {
  return function ScreenWithSource(props: Props): ReactNode {
    const { view, replay } = props.session;
    const game = view.seat === null || replay ? null : { code: view.code };
    return (
      <QuestionSource rules={view.rules} game={game}>
        <Screen {...props} />
      </QuestionSource>
    );
  };
}

type ReportProps = { question: AskedQuestion; className?: string };

/** The button that reports a revealed question. It is not shown where reports are impossible. */
export function Report({ question, className = "" }: ReportProps): ReactNode {
  const t = useMessages(packPlayMessages);
  const { report } = use(SourceContext);
  if (!report) return null;
  return (
    <button
      type="button"
      aria-label={t.reportLabel}
      onClick={() => report(question)}
      className={`flex min-h-6 shrink-0 items-center gap-1 rounded-md px-1 text-xs font-normal tracking-normal underline-offset-2 -outline-offset-2 hover:underline ${className}`}
    >
      <MessageSquareWarning className="size-3.5" />
      {t.report}
    </button>
  );
}

/** A question's explanation, as a pack's maker wrote it. */
export function PackExplanation({ children }: { children: string }): ReactNode {
  return (
    <p className="flex gap-1.5 rounded-lg bg-sunken px-2 py-1 text-sm leading-snug md:text-base">
      <Lightbulb className="mt-0.5 size-4 shrink-0 text-brass-ink" />
      <bdi className="min-w-0">
        <QuestionText text={children} />
      </bdi>
    </p>
  );
}
