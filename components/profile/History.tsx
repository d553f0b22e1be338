import type { ReactNode } from "react";
import { RECORDS } from "@/components/catalog/records";
import { ButtonLink } from "@/components/ui/Button";
import { Paged } from "@/components/ui/Paged";
import { Panel } from "@/components/ui/Panel";
import { EmptyState } from "@/components/ui/Pending";
import { Select } from "@/components/ui/Select";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { useUrlQuery } from "@/hooks/useUrlQuery";
import type { HistoryReply } from "@/lib/api/records";
import { profileMessages } from "@/lib/i18n/profile";
import { RESULTS } from "@/lib/rooms/career";
import { MatchRow } from "./MatchRow";

const PAGE = "10";

/** One's own matches. The filters are in the address, so that Back from a replay finds them. */
export function History(): ReactNode {
  const t = useMessages(profileMessages);
  const locale = useLocale();
  const [query, change] = useUrlQuery();
  const filters = [
    {
      name: "game" as const,
      options: RECORDS.map(({ id, name }) => ({ value: id, label: name[locale] })),
    },
    {
      name: "result" as const,
      options: RESULTS.map((value) => ({ value, label: t.tally[value] })),
    },
    {
      name: "rated" as const,
      options: [
        { value: "true", label: t.rated },
        { value: "false", label: t.unrated },
      ],
    },
  ].map((filter) => ({
    ...filter,
    value: filter.options.find(({ value }) => value === query.get(filter.name))?.value ?? "",
  }));
  const chosen = filters.flatMap(({ name, value }) => (value ? [[name, value]] : []));

  return (
    <Panel title={t.history}>
      <div className="mb-2 grid grid-cols-2 gap-2 text-sm max-sm:*:first:col-span-2 sm:grid-cols-3">
        {filters.map(({ name, options, value }) => (
          <Select
            key={name}
            label={t.filters[name]}
            options={[{ value: "", label: t.any[name] }, ...options]}
            value={value}
            onChange={(picked) => change(name, picked)}
          />
        ))}
      </div>
      <Paged<HistoryReply>
        path={`me/history?${new URLSearchParams([["limit", PAGE], ...chosen])}`}
        label={t.history}
        rows={({ matches }) => matches.map((match) => <MatchRow key={match.id} match={match} />)}
        empty={chosen.length > 0 ? <EmptyState text={t.noneMatch} /> : <Unplayed />}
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
