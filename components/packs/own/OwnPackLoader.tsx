import type { ComponentType, ReactNode } from "react";
import { Loading } from "@/components/ui/Notice";
import { useReply } from "@/hooks/useReply";
import type { PackReply } from "@/lib/api/packs";
import { useMeStore } from "@/store/me";
import { PackUnavailable } from "../PackUnavailable";

type Props = { id: string; Page: ComponentType<{ first: PackReply }> };

/**
 * Loads a pack for one of its maker's pages. They show the answers, so the page is remounted when
 * the maker signs out in any tab.
 */
export function OwnPackLoader(props: Props): ReactNode {
  return <Loader key={useMeStore(({ sessionsEnded }) => sessionsEnded)} {...props} />;
}

function Loader({ id, Page }: Props): ReactNode {
  const { value, failure, again } = useReply("/api/packs/{id}", { id, ids: true });
  if (value) return <Page first={value} />;
  return failure ? <PackUnavailable asMaker failure={failure} again={again} /> : <Loading />;
}
