import { byCode, type Entry } from "../draft";

const BARE = byCode("region", [
  [1, "ES FR IT DE GB PT US CA MX BR AR CN JP IN RU AU EG GR MA CO CL PE"],
  [
    2,
    `NL BE CH AT SE NO DK FI IS IE PL UA TR CU VE EC BO UY PY CR PA GT DO JM KR KP TH VN ID PH PK
    IR IQ SA IL AE QA NZ ZA NG KE DZ HR HU RO SG MG AD MC`,
  ],
  [3, "HN SV NI HT BD NP MN ET TN SN GH CM TZ AO CZ BG RS MY AF KZ LK LU MT GQ EE"],
]);

const WITH_ARTICLE = {
  en: "GB US NL DO PH AE",
  es: new Map([
    ["GB", "el"],
    ["IN", "la"],
    ["NL", "los"],
    ["DO", "la"],
    ["AE", "los"],
  ]),
};

export const COUNTRIES = BARE.map(([code, fame, en, es]): Entry => [
  code,
  fame,
  WITH_ARTICLE.en.includes(code) ? `the ${en}` : en,
  `${WITH_ARTICLE.es.get(code) ?? ""} ${es}`.trim(),
]);

/** Their areas depend on which territories are counted. */
export const UNCERTAIN_AREA = "FR DK NO MA IL RS EC AE";

/** Estimates of their populations disagree by more than a guess may be off. */
export const UNCERTAIN_POPULATION = "UA CU VE PY AE QA MC ET NI EE MT IS";

/** As the Factbook and Gapminder write it. */
export function nameInSources([, , en]: Entry): string {
  return en.replace("the ", "").replace("Türkiye", "Turkey");
}
