import { useMessages } from "@/hooks/useMessages";
import { errorMessages } from "@/lib/i18n/errors";
import { useFailureTextFrom, type FailureText } from "./FailureToast";

/**
 * Gives the text of any failure, for forms. It has its own file so that game pages, which use only
 * the toast, do not load every error message.
 */
export function useFailureText(): FailureText {
  return useFailureTextFrom(useMessages(errorMessages));
}
