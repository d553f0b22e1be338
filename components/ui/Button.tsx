import NextLink, { useLinkStatus } from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { createPortal } from "react-dom";

const VARIANTS = {
  primary:
    "bg-brass text-on-brass shadow-brass hover:brightness-105 active:translate-y-0.5 active:shadow-none",
  secondary:
    "border border-edge bg-raised text-ink shadow-key hover:bg-sunken active:translate-y-0.5 active:shadow-none",
  danger: "bg-danger text-on-danger shadow-piece hover:brightness-110 active:translate-y-0.5",
  quiet: "hover:bg-current/10",
};

const SIZES = {
  small: "min-h-9 gap-1.5 px-3 text-sm",
  medium: "min-h-11 gap-2 px-4",
  large: "min-h-13 gap-2.5 px-5 text-lg",
  /** For a button with only an icon, which needs an `aria-label`. */
  icon: "size-10 shrink-0 text-lg",
};

type Style = { variant?: keyof typeof VARIANTS; size?: keyof typeof SIZES; className?: string };

function classesOf({ variant = "secondary", size = "medium", className = "" }: Style): string {
  return `inline-flex items-center justify-center rounded-xl text-center leading-tight font-bold transition-[translate,box-shadow] duration-75 select-none disabled:pointer-events-none disabled:opacity-50 disabled:shadow-none [&>svg]:size-[1.2em] [&>svg]:shrink-0 ${VARIANTS[variant]} ${SIZES[size]} ${className}`;
}

/** A button. With `leaving`, another page is loading: it is disabled and shows the progress bar. */
export function Button({
  variant,
  size,
  className,
  leaving,
  disabled,
  ...props
}: Style & ComponentProps<"button"> & { leaving?: boolean }): ReactNode {
  return (
    <>
      <button
        type="button"
        className={classesOf({ variant, size, className })}
        disabled={disabled || leaving}
        {...props}
      />
      {leaving && <NavigationProgress />}
    </>
  );
}

/** A button with only an icon. `label` is its accessible name and its tooltip. */
export function IconButton({
  label,
  ...props
}: { label: string } & ComponentProps<typeof Button>): ReactNode {
  return <Button variant="quiet" size="icon" aria-label={label} title={label} {...props} />;
}

export function ButtonLink({
  variant,
  size,
  className,
  ...props
}: Style & ComponentProps<typeof Link>): ReactNode {
  return <Link className={classesOf({ variant, size, className })} {...props} />;
}

type Props = ComponentProps<typeof ButtonLink> & { online: boolean };

/** A link to a page that needs the server. It is a disabled button where online play is off. */
export function OnlineLink({ online, ...link }: Props): ReactNode {
  return online ? (
    <ButtonLink {...link} />
  ) : (
    <Button variant={link.variant} size={link.size} disabled>
      {link.children}
    </Button>
  );
}

/**
 * A link that does not prefetch. Every page is rendered per request, for its CSP nonce, so a
 * prefetch would only waste a request.
 */
export function Link({ children, ...props }: ComponentProps<typeof NextLink>): ReactNode {
  return (
    <NextLink prefetch={false} {...props}>
      {children}
      <ProgressWhilePending />
    </NextLink>
  );
}

function ProgressWhilePending(): ReactNode {
  return useLinkStatus().pending && <NavigationProgress />;
}

/**
 * A progress bar along the top of the window. The old page stays until the new one has loaded, so
 * on a slow connection this shows that the tap was received.
 */
export function NavigationProgress(): ReactNode {
  return createPortal(
    <div className="fixed inset-x-0 top-0 z-50 h-1 origin-left animate-creep bg-brass-light" />,
    document.body,
  );
}
