import type { ComponentProps, ReactNode } from "react";
import { Link, Underway } from "./Link";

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
  /** Holds one icon, and needs an `aria-label`. */
  icon: "size-10 shrink-0 text-lg",
};

type Look = { variant?: keyof typeof VARIANTS; size?: keyof typeof SIZES; className?: string };

function classesOf({ variant = "secondary", size = "medium", className = "" }: Look): string {
  return `inline-flex items-center justify-center rounded-xl text-center leading-tight font-bold transition-[translate,box-shadow] duration-75 select-none disabled:pointer-events-none disabled:opacity-50 disabled:shadow-none [&>svg]:size-[1.2em] [&>svg]:shrink-0 ${VARIANTS[variant]} ${SIZES[size]} ${className}`;
}

/** While it is `leaving` for another page it is disabled, and says so as a link does. */
export function Button({
  variant,
  size,
  className,
  leaving,
  disabled,
  ...props
}: Look & ComponentProps<"button"> & { leaving?: boolean }): ReactNode {
  return (
    <>
      <button
        type="button"
        className={classesOf({ variant, size, className })}
        disabled={disabled || leaving}
        {...props}
      />
      {leaving && <Underway />}
    </>
  );
}

/** Holds one icon. Its label is for a screen reader, and for a pointer that rests on it. */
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
}: Look & ComponentProps<typeof Link>): ReactNode {
  return <Link className={classesOf({ variant, size, className })} {...props} />;
}

type Props = ComponentProps<typeof ButtonLink> & { online: boolean };

/** The way to a page that needs the server, closed where online play is off. */
export function OnlineLink({ online, ...link }: Props): ReactNode {
  return online ? (
    <ButtonLink {...link} />
  ) : (
    <Button variant={link.variant} size={link.size} disabled>
      {link.children}
    </Button>
  );
}
