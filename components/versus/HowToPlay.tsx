import type { ReactNode } from "react";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { computerNotes } from "@/lib/i18n/players";
import { versusGuideMessages } from "@/lib/i18n/versus-guide";
import { soloMessages } from "@/lib/i18n/versus-solo";
import { trickMessages } from "@/lib/i18n/versus-tricks";
import { Emblem } from "./art/Emblem";
import { DUELS, PARTY } from ".";

const TITLE = "font-display text-lg font-bold text-brass-ink";

export default function HowToPlay(): ReactNode {
  const t = useMessages(versusGuideMessages);
  const { modes } = useMessages(soloMessages);
  const { tricks } = useMessages(trickMessages);
  const { simulated } = useMessages(computerNotes);
  const locale = useLocale();
  const roomRules: Readonly<Record<string, string>> = t.rules;
  const all = [
    ...Object.entries(modes).map(([id, { name, rules }]) => ({ id, name, rules })),
    ...[...DUELS, PARTY].map(({ id, texts }) => ({
      id,
      name: texts[locale].name,
      rules: roomRules[id],
    })),
  ];
  return (
    <div className="flex flex-col gap-4">
      <p>{t.intro}</p>
      {all.map(({ id, name, rules }) => (
        <div key={id} className="grid grid-cols-[auto_1fr] content-start items-center gap-x-3">
          <Emblem mode={id} className="w-9 self-start sm:row-span-2 sm:w-12" />
          <h3 className={TITLE}>{name}</h3>
          <p className="max-sm:col-span-2">{rules}</p>
        </div>
      ))}
      <div>
        <h3 className={TITLE}>{t.tricks}</h3>
        {Object.values(tricks).map(({ name, effect }) => (
          <p key={name}>
            <b>{name}.</b> {effect}
          </p>
        ))}
      </div>
      {[...t.topics, { title: t.computer, text: simulated }].map(({ title, text }) => (
        <div key={title}>
          <h3 className={TITLE}>{title}</h3>
          <p>{text}</p>
        </div>
      ))}
    </div>
  );
}
