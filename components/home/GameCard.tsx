import { useId, type ReactNode } from "react";
import type { GameEntry } from "@/components/catalog/contract";
import { useMessages } from "@/hooks/useMessages";

type Props = {
  game: Pick<GameEntry, "texts">;
  picture: ReactNode;
  /** Hides the tagline on a phone, to leave room for a form below. */
  short?: boolean;
  children?: ReactNode;
};

/** A game's picture, name and tagline, above any buttons. */
export function GameCard({ game, picture, short = false, children }: Props): ReactNode {
  const { name, tagline } = useMessages(game.texts);
  const nameId = useId();
  return (
    <section
      aria-labelledby={nameId}
      className={`navy-card min-w-0 p-3.5 sm:p-5 ${short ? "self-start" : ""}`}
    >
      <div className="aspect-[5/2] w-full overflow-hidden rounded-lg border border-brass md:aspect-video">
        {picture}
      </div>
      <div className="pt-2.5 text-center sm:pt-4">
        <h2
          id={nameId}
          className="font-display text-2xl font-bold tracking-wide text-brass-light sm:text-3xl"
        >
          {name}
        </h2>
        <p
          className={`text-balance text-on-navy-soft ${short ? "max-md:hidden" : "md:min-h-[2lh]"}`}
        >
          {tagline}
        </p>
      </div>
      {children && <div className="px-1 pt-3 pb-2 sm:pt-4">{children}</div>}
    </section>
  );
}
