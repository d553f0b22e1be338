import { useRef } from "react";
import { entropy } from "@/lib/client/entropy";

/**
 * Returns a function that gives a request its id. The same request again gets the same id, so a
 * second tap after a lost reply creates nothing twice.
 */
export function useRequestId(): (request: object) => string {
  const last = useRef({ text: "", id: "" });
  return (request) => {
    const text = JSON.stringify(request);
    if (last.current.text !== text) last.current = { text, id: entropy.id() };
    return last.current.id;
  };
}
