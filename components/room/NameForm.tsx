import { useState, type ReactNode } from "react";
import { StillLife } from "@/components/art/StillLife";
import { NameField, readOptionalName } from "@/components/settings/NameField";
import { Button } from "@/components/ui/Button";
import { Form } from "@/components/ui/Form";
import { Panel } from "@/components/ui/Page";
import { useFailureText } from "@/components/ui/useFailureText";
import type { FailureReason, Reply } from "@/lib/client/api";
import { accept, refuse } from "@/lib/games/result";
import { changeSettings } from "@/store/settings";
import { withIdentity } from "@/store/withIdentity";

type Props = {
  action: string;
  /** With `none`, the room gives the player a name, so the form is only a button. */
  name?: "optional" | "required" | "none";
  /**
   * Takes the seat, and returns null or why it failed. It must be safe to repeat, and a success
   * must change the screen.
   */
  onIdentified(): Promise<FailureReason | null>;
  children?: ReactNode;
};

/**
 * Asks for a name, gets an identity, then takes a seat. Only a request with an identity is safe to
 * repeat.
 */
export function NameForm({
  action,
  name: asked = "optional",
  onIdentified,
  children,
}: Props): ReactNode {
  const textOf = useFailureText();
  const [invalid, setInvalid] = useState(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<FailureReason | null>(null);

  async function sit(): Promise<Reply<null>> {
    const refusal = await onIdentified();
    return refusal ? refuse(refusal) : accept(null);
  }

  async function enter(typed: string): Promise<void> {
    if (busy) return;
    const name = readOptionalName(typed);
    if (name === null || (name === "" && asked === "required")) return setInvalid(true);
    if (asked !== "none") changeSettings({ name });
    setBusy(true);
    setFailure(null);
    const reply = await withIdentity(sit);
    setFailure(reply.ok ? null : reply.reason);
    setBusy(reply.ok);
  }

  return (
    <Form className="flex flex-col gap-4" onSubmit={(field) => void enter(field("name"))}>
      {(ready) => (
        <>
          {asked !== "none" && (
            <NameField
              required={asked === "required"}
              invalid={invalid}
              onChange={() => setInvalid(false)}
            />
          )}
          {children}
          {failure && (
            <p role="alert" className="font-bold text-danger">
              {textOf(failure)}
            </p>
          )}
          <Button
            type="submit"
            variant="primary"
            size="large"
            disabled={!ready}
            aria-disabled={busy}
            className="aria-disabled:opacity-50"
          >
            {action}
          </Button>
        </>
      )}
    </Form>
  );
}

/** The layout of a new room and of an invitation: the game's card, beside a panel with the form. */
export function JoinLayout({
  card,
  children,
}: {
  card: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="grid gap-4 sm:gap-6 md:grid-cols-2 lg:grid-cols-[3fr_2fr]">
      {card}
      <Panel className="flex flex-col gap-3">
        <StillLife className="m-auto w-60 max-lg:hidden" />
        {children}
      </Panel>
    </div>
  );
}
