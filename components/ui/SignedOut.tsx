import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { useReturnQuery } from "@/hooks/useReturnQuery";
import { appMessages } from "@/lib/i18n/app";
import { dismissSignOut, useMeStore } from "@/store/me";
import { IconButton } from "./Button";
import { Link } from "./Link";

/** A banner that says that the account's session has ended, with a link to sign in again. */
export function SignedOut({ className }: { className: string }): ReactNode {
  const t = useMessages(appMessages);
  const returnQuery = useReturnQuery();
  const signedOut = useMeStore((state) => state.signedOut);
  if (!signedOut) return null;
  return (
    <div
      className={`mx-auto flex max-w-md items-center rounded-xl border-2 border-brass bg-paper pl-3 font-bold shadow-box ${className}`}
    >
      <p role="alert" className="flex-1 py-2">
        {t.signedOut}{" "}
        <Link
          href={`/sign-in${returnQuery}`}
          className="whitespace-nowrap text-brass-ink underline"
        >
          {t.signInAgain}
        </Link>
      </p>
      <IconButton label={t.close} onClick={dismissSignOut}>
        <X />
      </IconButton>
    </div>
  );
}
