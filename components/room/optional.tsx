import { lazy, Suspense, type ComponentType, type ReactNode } from "react";

/** Makes a component that loads when first shown, and renders nothing if it cannot be loaded. */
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
