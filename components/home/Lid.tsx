import type { ReactNode } from "react";
import type { GameListing } from "@/components/catalog/contract";
import { useMessages } from "@/hooks/useMessages";

type Props = {
  game: GameListing;
  /** On a phone it leaves room for a form below. */
  short?: boolean;
  children?: ReactNode;
};

/** The top of a game's box: its picture in a brass frame, and its name. */
export function Lid({ game: { texts, Art }, short = false, children }: Props): ReactNode {
  const { name, tagline } = useMessages(texts);
  return (
    <section className="lid min-w-0 self-start p-3.5 sm:p-5">
      <Art
        className={`w-full rounded-lg border border-brass ${short ? "aspect-[5/2] md:aspect-video" : "aspect-video lg:aspect-[2/1]"}`}
      />
      <div className="pt-2.5 text-center sm:pt-4">
        <h2 className="font-display text-2xl font-bold tracking-wide text-brass-light sm:text-3xl">
          {name}
        </h2>
        <p className={`text-balance text-on-lid-soft ${short ? "max-md:hidden" : ""}`}>{tagline}</p>
      </div>
      {children && <div className="px-1 pt-3 pb-2 sm:pt-4">{children}</div>}
    </section>
  );
}
