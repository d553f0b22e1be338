import type { ReactNode } from "react";
import { Deck } from "@/components/questions/Deck";
import { useMessages } from "@/hooks/useMessages";
import type { SharedPack } from "@/lib/api/packs";
import { packMessages } from "@/lib/i18n/packs";

/** The top of a pack's page: its name, and how many questions it has. */
export function Cover({ pack, children }: { pack: SharedPack; children: ReactNode }): ReactNode {
  const t = useMessages(packMessages);
  const { name, total } = pack;
  return (
    <div className="navy-card flex flex-wrap items-center gap-x-4 gap-y-2 px-5 py-4 sm:px-8 sm:py-5">
      <PackEmblem className="w-14 shrink-0 sm:w-20" />
      <div className="min-w-0 flex-1 basis-48">
        <p className="eyebrow text-on-navy-soft">{t.questions(total)}</p>
        <h1 className="font-display text-xl leading-tight font-bold wrap-anywhere text-brass-light sm:text-4xl">
          <bdi>{name}</bdi>
        </h1>
      </div>
      <div className="text-brass-light max-sm:-mb-1 max-sm:w-full max-sm:*:w-full">{children}</div>
    </div>
  );
}

export function PackEmblem({ className }: { className: string }): ReactNode {
  return (
    <Deck className={className}>
      <path d="M-11-15h14l8 8v22h-22zM3-15v8h8M-4-1a4 4 0 1 1 4 4v1m0 5v.1" />
    </Deck>
  );
}
