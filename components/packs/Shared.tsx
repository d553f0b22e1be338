"use client";

import { Pencil, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Present } from "@/components/party/Present";
import { SetHomework } from "@/components/party/SetHomework";
import { ButtonLink } from "@/components/ui/Button";
import { FailureToast } from "@/components/ui/FailureToast";
import { Loading } from "@/components/ui/Notice";
import { Page } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import { useReply } from "@/hooks/useReply";
import { ownPackMessages } from "@/lib/i18n/packs-own";
import { useMe } from "@/store/me";
import { Cover } from "./Cover";
import { PackUnavailable } from "./PackUnavailable";
import { WaysToPlay } from "./WaysToPlay";

/** What a pack's link opens: the ways to play it, and none of its questions. */
export function Shared({ link }: { link: string }): ReactNode {
  const t = useMessages(ownPackMessages);
  const { value, failure, again } = useReply("/api/shared-packs/{link}", { link });
  const mine = useReply("/api/packs", useMe()?.player ? {} : null);
  if (!value) return failure ? <PackUnavailable failure={failure} again={again} /> : <Loading />;

  const own = mine.value?.packs.find((pack) => pack.link === link);
  return (
    <Page title={value.pack.name}>
      <Cover pack={value.pack}>
        <ButtonLink variant="quiet" href={own ? `/packs/${own.id}` : "/packs"}>
          {own ? <Pencil /> : <Plus />}
          {own ? t.manage : t.makeOne}
        </ButtonLink>
      </Cover>
      <Present pack={link} total={value.pack.total} />
      <SetHomework pack={link} total={value.pack.total} />
      <WaysToPlay {...value} link={link} />
      <FailureToast />
    </Page>
  );
}
