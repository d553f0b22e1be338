import {
  BookOpen,
  Bot,
  ClipboardList,
  KeyRound,
  Layers,
  Settings,
  Trophy,
  UserRound,
  X,
} from "lucide-react";
import type { ReactNode } from "react";
import { Cup } from "@/components/art/Cup";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { useReturnQuery } from "@/hooks/useReturnQuery";
import { APP_NAME, appMessages, LANGUAGE_NAMES } from "@/lib/i18n/app";
import { chooseAppearance } from "@/store/appearance";
import { useFollowing } from "@/store/following";
import { accountOf, dismissSignOut, useMe, useMeStore } from "@/store/me";
import { Button, ButtonLink, IconButton, Link } from "./Button";
import { NoticeSlot } from "./NoticeSlot";

/** Hides a menu item's text on a phone, and on a TV screen, whose larger type leaves no room. */
const LABEL = "group-has-[.tv]/page:sr-only max-md:sr-only";

type Props = {
  title?: string;
  className?: string;
  /** The page is for signing in or registering, so it omits the "signed out" banner. */
  isEntry?: boolean;
  children: ReactNode;
};

/** The layout of every screen but a game's: the site's header and menu, then the content. */
export function Page({ title, className = "", isEntry, children }: Props): ReactNode {
  const t = useMessages(appMessages);
  const other = useLocale() === "en" ? "es" : "en";
  return (
    <div className="group/page flex min-h-dvh flex-col">
      <Title text={title} />
      <header className="navy-bar">
        <div className="mx-auto flex h-14 max-w-6xl items-center justify-between pr-1.5 pl-3 sm:h-16 sm:px-6">
          <Link href="/" className="flex items-center gap-2 rounded-lg">
            <Cup className="-mt-1 size-9 sm:size-11" />
            <span className="font-display text-xl font-bold tracking-wide max-[22rem]:sr-only sm:text-2xl">
              {APP_NAME}
            </span>
          </Link>
          <nav
            aria-label={t.menu}
            className="flex items-center *:max-md:px-2.5 xl:*:not-last:px-2.5"
          >
            <Button
              variant="quiet"
              lang={other}
              aria-label={LANGUAGE_NAMES[other]}
              onClick={() => chooseAppearance({ locale: other })}
            >
              <span className="uppercase md:hidden">{other}</span>
              <span className="max-md:hidden">{LANGUAGE_NAMES[other]}</span>
            </Button>
            <ButtonLink variant="quiet" href="/how-to-play">
              <BookOpen />
              <span className={LABEL}>{t.howToPlay}</span>
            </ButtonLink>
            <ButtonLink variant="quiet" href="/settings">
              <Settings />
              <span className={LABEL}>{t.settings}</span>
            </ButtonLink>
            <PlayerMenu />
          </nav>
        </div>
      </header>
      <div className="sticky top-0 z-30 mx-auto w-full max-w-6xl">
        <NoticeSlot className="absolute inset-x-3 top-1.5 h-11 sm:right-6 sm:left-auto sm:w-80" />
      </div>
      <main
        className={`mx-auto flex w-full max-w-6xl flex-1 flex-col gap-4 px-3 pt-4 pb-8 sm:gap-6 sm:px-6 sm:pt-8 ${className}`}
      >
        {!isEntry && <SignedOut className="w-full" />}
        {children}
      </main>
    </div>
  );
}

export function Heading({ title, hint }: { title: ReactNode; hint?: string }): ReactNode {
  return (
    <div className="text-center">
      <h1 className="font-display text-2xl font-bold text-balance sm:text-4xl">{title}</h1>
      {hint && <p className="mt-1 text-balance text-ink-soft sm:mt-2 sm:text-lg">{hint}</p>}
    </div>
  );
}

/** The links about players: a row in a wide window, and a popover in a narrow one. */
function PlayerMenu(): ReactNode {
  const t = useMessages(appMessages);
  const account = accountOf(useMe());
  const returnQuery = useReturnQuery();
  const userIcon = <UserRound className={account ? "fill-brass text-brass" : ""} />;
  return (
    <>
      <Button variant="quiet" className="xl:hidden" popoverTarget="players" aria-label={t.players}>
        {userIcon}
      </Button>
      <div
        id="players"
        popover="auto"
        className="overflow-visible border-brass bg-navy text-on-navy open:absolute open:inset-[3.25rem_0.5rem_auto_auto] open:grid open:rounded-2xl open:border open:p-1.5! open:shadow-box open:*:justify-start xl:*:px-2.5 xl:not-open:static xl:not-open:flex"
      >
        <ButtonLink variant="quiet" href="/packs" title={t.packs}>
          <Layers />
          <span className="xl:group-has-[.tv]/page:sr-only">{t.packs}</span>
        </ButtonLink>
        <ButtonLink variant="quiet" href="/reports" title={t.reports}>
          <ClipboardList />
          <span className="xl:group-has-[.tv]/page:sr-only">{t.reports}</span>
        </ButtonLink>
        <ButtonLink variant="quiet" href="/leaderboards" title={t.leaderboards}>
          <Trophy />
          <span className="xl:sr-only">{t.leaderboards}</span>
        </ButtonLink>
        <ButtonLink variant="quiet" href="/bots" title={t.bots}>
          <Bot />
          <span className="xl:sr-only">{t.bots}</span>
        </ButtonLink>
        <ButtonLink variant="quiet" href="/me">
          {userIcon}
          {t.profile}
        </ButtonLink>
        <ButtonLink
          variant="quiet"
          href={account ? "/account" : `/sign-in${returnQuery}`}
          className="xl:min-w-28"
        >
          <KeyRound />
          {account ? t.account : t.signIn}
        </ButtonLink>
      </div>
    </>
  );
}

type PanelProps = { id?: string; title?: string; className?: string; children: ReactNode };

/** A card that holds one section of a page. Its title is an `h2`. */
export function Panel({ id, title, className = "", children }: PanelProps): ReactNode {
  return (
    <section
      id={id}
      className={`min-w-0 rounded-2xl border border-line bg-paper p-4 shadow-card sm:p-6 ${className}`}
    >
      {title && (
        <h2 className="mb-3 flex items-center gap-3 font-display text-lg font-bold after:h-px after:flex-1 after:bg-brass/60">
          {title}
        </h2>
      )}
      {children}
    </section>
  );
}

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

/** The tab's title. In a hidden tab, a followed room's notice takes its place. */
export function Title({ text }: { text?: string }): ReactNode {
  const shown = useFollowing(({ title }) => title) ?? text;
  return <title>{shown ? `${shown} · ${APP_NAME}` : APP_NAME}</title>;
}
