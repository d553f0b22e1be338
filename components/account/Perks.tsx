import { ChartSpline, Luggage, MonitorSmartphone } from "lucide-react";
import type { ReactNode } from "react";
import { Medal } from "@/components/art/Medal";
import { useMessages } from "@/hooks/useMessages";
import { entryMessages } from "@/lib/i18n/entry";

const ICONS = [
  ["along", Luggage],
  ["anywhere", MonitorSmartphone],
  ["rated", ChartSpline],
] as const;

/** What an account is for. */
export function Perks(): ReactNode {
  const { perks } = useMessages(entryMessages);
  return (
    <section className="lid flex flex-col items-center justify-center gap-4 p-6 sm:p-8">
      <Medal result="won" className="w-14 md:w-20" />
      <h2 className="text-center font-display text-xl font-bold text-balance">{perks.title}</h2>
      <ul className="flex flex-col gap-3 text-on-lid-soft">
        {ICONS.map(([perk, Icon]) => (
          <li key={perk} className="flex gap-3">
            <Icon className="shrink-0 text-brass-light" />
            {perks[perk]}
          </li>
        ))}
      </ul>
    </section>
  );
}
