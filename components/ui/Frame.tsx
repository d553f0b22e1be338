import { House } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { ButtonLink } from "./Button";
import { FailureToast } from "./FailureToast";
import { NoticeSlot } from "./NoticeSlot";
import { SignedOut, Title } from "./Page";

type Props = {
  title: string;
  middle: ReactNode;
  tools: ReactNode;
  onHome?(): void;
  children: ReactNode;
};

/** A link with only an icon, for the top bar. */
export function IconLink({
  label,
  ...props
}: { label: string } & ComponentProps<typeof ButtonLink>): ReactNode {
  return <ButtonLink variant="quiet" size="icon" aria-label={label} title={label} {...props} />;
}

/** The layout of a game's screen: a slim top bar, and the rest of the window for the game. */
export function Frame({ title, middle, tools, onHome, children }: Props): ReactNode {
  const t = useMessages(appMessages);
  return (
    <div className="flex h-dvh flex-col">
      <Title text={title} />
      <header className="group/bar relative grid h-10 shrink-0 grid-cols-[auto_1fr_auto] content-center items-center navy-bar px-1 sm:grid-cols-[1fr_auto_1fr] sm:px-4">
        <IconLink href="/" label={t.home} onClick={onHome}>
          <House />
        </IconLink>
        {/* On a phone a notice covers the game's name. It shrinks if a button is there instead. */}
        <NoticeSlot className="absolute inset-x-0 inset-y-0.5 z-10 col-start-2 col-end-3 max-sm:group-has-[[role=status]_button]/bar:w-6 sm:right-2 sm:left-12 sm:col-start-1 sm:col-end-2 sm:max-w-80" />
        {middle}
        <div className="flex justify-end">{tools}</div>
      </header>
      <main className="flex min-h-0 flex-1 flex-col">{children}</main>
      <SignedOut className="fixed inset-x-2 top-12 z-40" />
      <FailureToast />
    </div>
  );
}
