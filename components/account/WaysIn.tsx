import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { useReturnQuery } from "@/hooks/useReturnQuery";
import { entryMessages } from "@/lib/i18n/entry";

export const ENTRY_PATHS = { login: "/sign-in", register: "/register", reset: "/reset" };

/** The two ways into an account, and back to this page. Signing in leads for someone `returning`. */
export function WaysIn({ returning = false }: { returning?: boolean }): ReactNode {
  const t = useMessages(entryMessages);
  const returnQuery = useReturnQuery();
  const ways = returning ? (["login", "register"] as const) : (["register", "login"] as const);
  return ways.map((way, index) => (
    <ButtonLink
      key={way}
      variant={index === 0 ? "primary" : "secondary"}
      href={ENTRY_PATHS[way] + returnQuery}
    >
      {t[way].title}
    </ButtonLink>
  ));
}
