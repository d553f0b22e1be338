import { Eye, EyeOff } from "lucide-react";
import { useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Field } from "@/components/ui/Field";
import { useMessages } from "@/hooks/useMessages";
import { MAX_NAME_LENGTH } from "@/lib/api/name";
import { refuse } from "@/lib/games/result";
import { accountMessages } from "@/lib/i18n/account";
import { appMessages } from "@/lib/i18n/app";
import { entryMessages } from "@/lib/i18n/entry";
import { useMe } from "@/store/me";
import { AccountForm, passwordError, type FormResult } from "./AccountForm";

type Props = ComponentProps<typeof Field>;

export function PasswordField(props: Props): ReactNode {
  const t = useMessages(entryMessages);
  const [shown, setShown] = useState(false);
  return (
    <Field
      type={shown ? "text" : "password"}
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      required
      action={
        <Button
          size="icon"
          className="size-12"
          aria-label={shown ? t.hide : t.show}
          onClick={() => setShown(!shown)}
        >
          {shown ? <EyeOff /> : <Eye />}
        </Button>
      }
      {...props}
    />
  );
}

export function AccountNameField(props: Omit<Props, "label">): ReactNode {
  const t = useMessages(appMessages);
  return (
    <Field
      name="name"
      label={t.yourName}
      hint={t.nameHint(MAX_NAME_LENGTH)}
      dir="auto"
      autoComplete="nickname"
      spellCheck={false}
      required
      {...props}
    />
  );
}

/**
 * A field for the current password. The hidden address tells a password manager whose password is
 * meant.
 */
export function CurrentPassword({
  email,
  error,
}: Pick<Props, "error"> & { email: string }): ReactNode {
  const t = useMessages(accountMessages);
  return (
    <>
      <input hidden readOnly type="email" name="email" autoComplete="username" value={email} />
      <PasswordField
        name="current"
        label={t.currentPassword}
        error={error}
        autoComplete="current-password"
      />
    </>
  );
}

type PasswordDialogProps = {
  title: string;
  action: string;
  onConfirm(password: string): Promise<FormResult>;
  onClose(): void;
  /** Explains what confirming will do. */
  children: ReactNode;
};

/**
 * Asks for the password again before a drastic change, since someone may have borrowed a signed-in
 * phone.
 */
export function PasswordDialog({
  title,
  action,
  onConfirm,
  onClose,
  children,
}: PasswordDialogProps): ReactNode {
  const t = useMessages(accountMessages);
  const email = useMe()?.email ?? "";
  const confirm = async (password: string): Promise<FormResult> =>
    passwordError(password) ? refuse("wrong-password") : onConfirm(password);
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <AccountForm action={action} variant="danger" onSubmit={(field) => confirm(field("current"))}>
        {(errorIn) => <CurrentPassword email={email} error={errorIn("current")} />}
      </AccountForm>
      <Button onClick={onClose}>{t.cancel}</Button>
    </Dialog>
  );
}
