import { useFailureText } from "@/components/ui/useFailureText";
import type { Failure } from "@/lib/client/api";

/** Only the server knows which of its limits something was past. */
export function useRefusalText(): (refusal: Failure) => string {
  const textOf = useFailureText();
  return ({ reason, message }) => (reason === "too-large" && message) || textOf(reason, message);
}
