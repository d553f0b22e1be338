import type { ComponentProps, ReactNode } from "react";
import { Field } from "@/components/ui/Field";
import { useMessages } from "@/hooks/useMessages";
import { MAX_NAME_LENGTH, readName } from "@/lib/api/name";
import { appMessages } from "@/lib/i18n/app";
import { playerNames } from "@/lib/i18n/players";
import { accountOf, useMe } from "@/store/me";
import { useSettings } from "@/store/settings";

/** Reads a name that may be left out. It gives "" for none, and null for an invalid one. */
export function readOptionalName(typed: string): string | null {
  return typed.trim() === "" ? "" : readName(typed);
}

type Props = Pick<ComponentProps<"input">, "onChange" | "onInput" | "onBlur" | "required"> & {
  invalid: boolean;
  action?: ReactNode;
};

/**
 * The player's name. The field has no `maxLength`, which counts code units and would cut an emoji
 * in two.
 */
export function NameField({ invalid, ...rest }: Props): ReactNode {
  const t = useMessages(appMessages);
  const { guest } = useMessages(playerNames);
  const account = accountOf(useMe());
  return (
    <Field
      key={account?.name}
      name="name"
      label={t.yourName}
      hint={account ? t.nameOfAccount : t.nameHint(MAX_NAME_LENGTH)}
      readOnly={account !== null}
      error={invalid ? t.nameInvalid(MAX_NAME_LENGTH) : null}
      defaultValue={useSettings(({ name }) => name)}
      placeholder={rest.required ? undefined : guest}
      dir="auto"
      autoComplete="nickname"
      spellCheck={false}
      {...rest}
    />
  );
}
