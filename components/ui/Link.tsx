import NextLink, { useLinkStatus } from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { Underway } from "./Underway";

/** Every page is rendered per request, for its nonce, so a prefetch would only cost a request. */
export function Link({ children, ...props }: ComponentProps<typeof NextLink>): ReactNode {
  return (
    <NextLink prefetch={false} {...props}>
      {children}
      <OnItsWay />
    </NextLink>
  );
}

function OnItsWay(): ReactNode {
  return useLinkStatus().pending && <Underway />;
}
