import type { ReactNode } from "react";
import { RECORDS } from "@/components/catalog/records";
import { ButtonLink } from "@/components/ui/Button";
import { Paged } from "@/components/ui/Paged";
import { Panel } from "@/components/ui/Panel";
import { EmptyState } from "@/components/ui/Pending";
import { Select } from "@/components/ui/Select";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { useUrlQuery } from "@/hooks/useUrlQuery";
import { profileMessages } from "@/lib/i18n/profile";
import { RESULTS } from "@/lib/rooms/career";
import { MatchRow } from "./MatchRow";

const PAGE_SIZE = 10;

/** One's own matches. The filters are in the address, so that Back from a replay finds them. */
export function History(): ReactNode {
  const t = useMessages(profileMessages);
  const locale = useLocale();
  const [query, change] = useUrlQuery();
  const game = RECORDS.find(({ id }) => id === query.get("game"))?.id;
  const result = RESULTS.find((each) => each === query.get("result"));
  const rated = [true, false].find((each) => String(each) === query.get("rated"));
  const filters = [
    {
      name: "game",
      value: game,
      options: RECORDS.map(({ id, name }) => ({ value: id, label: name[locale] })),
    },
    {
      name: "result",
      value: result,
      options: RESULTS.map((value) => ({ value, label: t.tally[value] })),
    },
    {
      name: "rated",
      value: rated?.toString(),
      options: [
        { value: "true", label: t.rated },
        { value: "false", label: t.unrated },
      ],
    },
  ] as const;

  return (
    <Panel title={t.history}>
      <div className="mb-2 grid grid-cols-2 gap-2 text-sm max-sm:*:first:col-span-2 sm:grid-cols-3">
        {filters.map(({ name, options, value }) => (
          <Select
            key={name}
            label={t.filters[name]}
            options={[{ value: "", label: t.any[name] }, ...options]}
            value={value ?? ""}
            onChange={(picked) => change(name, picked)}
          />
        ))}
      </div>
      <Paged
        path="/api/me/history"
        query={{ limit: PAGE_SIZE, game, result, rated }}
        label={t.history}
        rows={({ matches }) => matches.map((match) => <MatchRow key={match.id} match={match} />)}
        empty={
          filters.some(({ value }) => value) ? <EmptyState text={t.noneMatch} /> : <Unplayed />
        }
      />
    </Panel>
  );
}

export function Unplayed(): ReactNode {
  const t = useMessages(profileMessages);
  return (
    <EmptyState text={t.unplayed}>
      <ButtonLink href="/">{t.chooseGame}</ButtonLink>
    </EmptyState>
  );
}
