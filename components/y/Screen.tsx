import dynamic from "next/dynamic";
import { Suspense, useMemo, type ReactElement } from "react";
import type { GameScreenProps } from "@/lib/client/session";
import { Loading } from "@/components/ui/Notice";
import { yView } from "@/lib/games/y/schemas";
import { Match } from "./match/Match";

const VariantMatch = dynamic(async () => (await import("./variants/VariantMatch")).VariantMatch);

export default function Screen({ session }: GameScreenProps): ReactElement {
  const state = useMemo(() => yView.parse(session.view.state), [session.view.state]);
  if (!state.yen.rules?.variant) return <Match session={session} state={state} />;
  return (
    <Suspense fallback={<Loading />}>
      <VariantMatch session={session} state={state} />
    </Suspense>
  );
}
