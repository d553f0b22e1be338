import { useState, type ReactNode } from "react";
import { KIND_UI } from "@/components/questions/kinds";
import motion from "@/components/questions/motion.module.css";
import { Picture } from "@/components/questions/Picture";
import { QuestionText } from "@/components/questions/QuestionText";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { GameScreenProps, RoomSession } from "@/lib/client/session";
import type { AskedQuestion } from "@/lib/games/questions/kinds";
import type { HostAction } from "@/lib/games/versus/party/schemas";
import type { Reveal } from "@/lib/games/versus/schemas";
import { typedMessages } from "@/lib/i18n/question-controls";
import { Choices, Spread } from "./Answers";
import { Fit } from "./Fit";

/** How many different typed answers fit on the projector. */
const MOST_SPELLINGS = 6;

export function accepting({ send }: RoomSession, reveal: Reveal): (text: string) => void {
  return (text) => {
    const action: HostAction = { type: "accept", questionId: reveal.question.id, text };
    void send({ type: "host", action });
  };
}

/** A question by itself, for the class to read before its options come. */
export function Upcoming({ question }: { question: AskedQuestion }): ReactNode {
  return (
    <Fit most={3} className={`gap-[0.4em] leading-[1.15] ${motion.deal}`}>
      <Card question={question} className={question.picture ? "" : "grow"} hinted />
      {question.picture && (
        <div className="flex min-h-[45cqh] grow flex-col">
          <Picture picture={question.picture} on="card" />
        </div>
      )}
    </Fit>
  );
}

export function Open({ question }: { question: AskedQuestion }): ReactNode {
  return (
    <Fit most={2.3} className="gap-[0.4em] leading-[1.15]">
      <Card question={question} className={question.picture ? "" : "grow"} hinted />
      <BesidePicture question={question}>
        <Choices question={question} />
      </BesidePicture>
    </Fit>
  );
}

export function Revealed({ session, reveal }: GameScreenProps & { reveal: Reveal }): ReactNode {
  const t = useMessages(typedMessages);
  const [showsAll, setShowsAll] = useState(false);
  const { question, explanation } = reveal;
  const spread = { reveal, onAccept: accepting(session, reveal) };
  const more = (count: number): ReactNode => (
    <Button size="small" className="self-center" onClick={() => setShowsAll(true)}>
      {t.more(count)}
    </Button>
  );
  return (
    <>
      <Fit most={2.1} className="gap-[0.4em] leading-[1.15]">
        <Card question={question} />
        <BesidePicture question={question} small>
          <Spread {...spread} mostSpellings={MOST_SPELLINGS} more={more} />
        </BesidePicture>
        {explanation && <Explanation text={explanation} />}
      </Fit>
      {showsAll && (
        <Dialog wide title={t.typed} onClose={() => setShowsAll(false)}>
          <Spread {...spread} mostSpellings={Infinity} />
        </Dialog>
      )}
    </>
  );
}

export function Explanation({ text }: { text: string }): ReactNode {
  return (
    <p
      dir="auto"
      className="rounded-[0.5em] border-s-[0.35em] border-brass bg-paper px-[0.7em] py-[0.4em] text-[max(0.8em,min(1em,1rem))] shadow-card"
    >
      <QuestionText text={text} />
    </p>
  );
}

type CardProps = { question: AskedQuestion; hinted?: boolean; className?: string };

export function Card({ question, hinted, className = "" }: CardProps): ReactNode {
  const locale = useLocale();
  const hint = KIND_UI[question.type].hint?.(question, locale);
  return (
    <div
      className={`flex flex-col justify-center gap-[0.2em] rounded-[0.5em] border-2 border-plum bg-raised px-[0.7em] py-[0.4em] text-center font-bold shadow-card ${className}`}
    >
      <h2 dir="auto" className="text-[1.15em] text-balance">
        <QuestionText text={question.text} />
      </h2>
      {hinted && hint && <p className="text-[0.7em] text-plum-ink">{hint}</p>}
    </div>
  );
}

type BesideProps = { question: AskedQuestion; small?: boolean; children: ReactNode };

/** The picture is beside the answers on a wide screen, and above them on a squarer one. */
function BesidePicture({ question: { picture }, small, children }: BesideProps): ReactNode {
  return (
    <div className="flex grow-3 flex-col gap-[0.4em] [@media(aspect-ratio>3/2)]:flex-row">
      {picture && (
        <div
          className={`flex flex-col ${small ? "min-h-[20cqh] flex-[1_1_0]" : "min-h-[40cqh] flex-[2_1_0]"}`}
        >
          <Picture picture={picture} on="card" />
        </div>
      )}
      <div className="flex min-w-0 grow flex-col gap-[0.3em] [@media(aspect-ratio>3/2)]:flex-[2_1_0]">
        {children}
      </div>
    </div>
  );
}
