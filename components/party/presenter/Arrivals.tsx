import type { ReactNode } from "react";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import { presenterMessages } from "@/lib/i18n/presenter";
import { Face } from "../Face";
import { Fit } from "./Fit";
import styles from "./presenter.module.css";
import type { Pupil } from "./roll";

/** More names than this could not be read from the back, so only the latest are shown. */
const MOST_NAMES = 40;

/** The pupils' names and faces, as large as their number allows. */
export function Arrivals({ pupils }: { pupils: Pupil[] }): ReactNode {
  const t = useMessages(presenterMessages);
  const earlier = pupils.length - MOST_NAMES;
  return (
    <Fit most={2.4} className="justify-center">
      <ul aria-label={t.pupils} className="flex flex-wrap justify-center gap-[0.3em] font-bold">
        {pupils.slice(-MOST_NAMES).map(({ face, name, present }) => (
          <li
            key={face}
            className={`flex max-w-full items-center gap-[0.2em] rounded-full border bg-raised py-[0.1em] pr-[0.6em] pl-[0.3em] ${present ? "border-line shadow-piece" : "border-dashed border-edge text-ink-soft"} ${styles.arrive}`}
          >
            <Face number={face} className="size-[1.6em]" />
            <Name>{name}</Name>
          </li>
        ))}
        {earlier > 0 && (
          <li className="flex items-center rounded-full bg-brass px-[0.7em] text-on-brass">
            {t.andMore(earlier)}
          </li>
        )}
      </ul>
    </Fit>
  );
}
