import { negotiateLocale } from "../i18n/locale";
import { createApi } from "./api";

/** Asks in the language that the page is showing. */
export const api = createApi(
  (input, init) => fetch(input, init),
  () => negotiateLocale(document.documentElement.lang),
);
