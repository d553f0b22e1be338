import { Fragment, type ReactElement } from "react";
import { useMessages } from "@/hooks/useMessages";
import { yGuideTexts } from "@/lib/i18n/y-guide";
import { Legend } from "./Legend";
import Tutorial from "./tutorial/Tutorial";

const INSERTS = {
  goal: (
    <div className="mt-2 rounded-xl bg-sunken p-3 shadow-well sm:p-5">
      <Tutorial />
    </div>
  ),
  marks: <Legend />,
  swap: null,
  touch: null,
  keyboard: null,
};
const TOPICS = ["goal", "marks", "swap", "touch", "keyboard"] as const;

export default function HowToPlay(): ReactElement {
  const t = useMessages(yGuideTexts);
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
