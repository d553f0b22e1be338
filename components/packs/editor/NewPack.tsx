"use client";

import { useState, type ReactNode } from "react";
import { Loading } from "@/components/ui/Notice";
import { Heading, Page } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import type { PackContent } from "@/lib/api/packs";
import { packMessages } from "@/lib/i18n/packs";
import { useMe, useMeStore } from "@/store/me";
import { NEW_PACK } from "@/store/packDrafts";
import { PacksOff } from "../PackUnavailable";
import { useCreatePack } from "../requests";
import { Editor } from "./Editor";
import { LeaveWarning } from "./LeaveWarning";
import { useDraft } from "./useDraft";

const NOTHING = { revision: "", name: "", questions: [] };

/** The editor, for a pack that does not come from a file. */
export function NewPack(): ReactNode {
  const t = useMessages(packMessages);
  const editing = useDraft(NEW_PACK, NOTHING);
  const create = useCreatePack();
  const isUnconfirmed = useMeStore((state) => state.isUnconfirmed);
  const [made, setMade] = useState(false);

  async function save(content: PackContent): Promise<string | null> {
    const refusal = await create(content);
    setMade(refusal === null);
    return refusal;
  }

  if (useMe()?.accounts === "off") return <PacksOff />;
  // The draft may belong to an account that has been signed out, so it is hidden until that is
  // known.
  if (made || isUnconfirmed) return <Loading />;
  return (
    <Page title={t.newPack}>
      <Heading title={t.newPack} />
      <Editor editing={editing} onSave={save} />
      {editing.unsaved && <LeaveWarning />}
    </Page>
  );
}
