import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useMessages } from "@/hooks/useMessages";
import { refuse } from "@/lib/games/result";
import { accountMessages } from "@/lib/i18n/account";
import { useMe } from "@/store/me";
import { AccountForm, passwordError, type FormResult } from "./AccountForm";
import { CurrentPassword } from "./fields";

type Props = {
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
export function PasswordDialog({ title, action, onConfirm, onClose, children }: Props): ReactNode {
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
