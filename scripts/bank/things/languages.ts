import { byCode } from "../draft";

export const LANGUAGES = byCode("language", [
  [1, "en es fr pt de it ja ru zh"],
  [2, "hi ko tr pl el sv ca"],
  [3, "vi hu fi is"],
]);
