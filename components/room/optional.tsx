import { lazy, Suspense, type ComponentType, type ReactNode } from "react";

/** A part that a game can do without: it loads when first shown, and is left out if it cannot. */
export function optional<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const Part = lazy<ComponentType<Props>>(async () => ({
    default: await load().catch(() => () => null),
  }));
  return function Optional(props: Props): ReactNode {
    return (
      <Suspense>
        <Part {...props} />
      </Suspense>
    );
  };
}
