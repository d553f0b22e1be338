import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** Every page is rendered per request, for its nonce, so a prefetch would only cost a request. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
