import { Fragment, type ReactElement } from "react";
import { ButtonLink } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { yGuideMessages } from "@/lib/i18n/y-guide";
import { Legend } from "./Legend";
import Tutorial from "./tutorial/Tutorial";
import { VariantGuide } from "./variants/VariantGuide";

const INSERTS = {
  goal: (
    <div className="mt-2 rounded-xl bg-sunken p-3 shadow-well sm:p-5">
      <Tutorial />
    </div>
  ),
  marks: <Legend />,
  swap: null,
  variants: <VariantGuide />,
  touch: null,
  keyboard: null,
  analysis: <AnalysisLink />,
};
const TOPICS = ["goal", "marks", "swap", "variants", "touch", "keyboard", "analysis"] as const;

function AnalysisLink(): ReactElement {
  return (
    <ButtonLink href="/analysis/y" className="self-start">
      {useMessages(yGuideMessages).analysis.link}
    </ButtonLink>
  );
}

export default function HowToPlay(): ReactElement {
  const t = useMessages(yGuideMessages);
  return (
    <div className="flex flex-col gap-2">
      {TOPICS.map((topic) => (
        <Fragment key={topic}>
          <h3 className="font-display text-lg font-bold text-brass-ink not-first:mt-5">
            {t[topic].title}
          </h3>
          <p>{t[topic].text}</p>
          {INSERTS[topic]}
        </Fragment>
      ))}
    </div>
  );
}
