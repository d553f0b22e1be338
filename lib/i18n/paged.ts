import { messages } from "./messages";

export const pagedMessages = messages({
  en: { older: "Show older" },
  es: { older: "Ver anteriores" },
});
