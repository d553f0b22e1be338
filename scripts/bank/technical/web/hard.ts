import { say } from "../../draft";
import { preferredType, secondsFresh, sendsCookie, specificityOf } from "../../sources/web";
import { lines, type Recipe } from "../recipe";
import { hardUrls } from "./urls";

const SELECTORS = [
  "#nav",
  "#nav a",
  ".menu .item",
  ".menu a",
  "ul li a",
  "a:hover",
  "nav ul li a",
  "a[href].item",
  ":where(#nav) a",
  ".menu .item:hover",
  "li > a",
  ".item",
  ":is(#nav, p) .item",
  "a:not(.off):hover",
  "body main p",
  "a.on",
  "#top .on",
];

function weight(selector: string): number {
  return specificityOf(selector).reduce((total, count) => total * 10 + count);
}

export const hard: Recipe[] = [
  ...hardUrls,
  {
    id: "cookie-scope",
    proof: "source",
    language: "http",
    text: say(
      "`{host}` sets this cookie: which request carries it?",
      "`{host}` crea esta cookie: ¿qué petición la lleva?",
    ),
    explanation: say(
      "{rule}. `Path` covers `{path}` and what is under `{path}/`.",
      "{rule}. `Path` abarca `{path}` y lo que cuelga de `{path}/`.",
    ),
    draw(dice) {
      const [host, path] = [
        `${dice.pick(["shop", "blog", "wiki"])}.example`,
        dice.pick(["/app", "/api", "/doc"]),
      ];
      const [domain, rule] = dice.pick([
        [
          [],
          say(
            "Without `Domain`, it goes only to that very host",
            "Sin `Domain`, solo se envía a ese mismo host",
          ),
        ],
        [
          [`  Domain=${host};`],
          say("`Domain` extends it to subdomains", "`Domain` la extiende a los subdominios"),
        ],
      ]);
      const header = lines("Set-Cookie: id=7;", ...domain, `  Path=${path}`);
      const cookie = header.replace("Set-Cookie: ", "").replaceAll("\n ", "");
      const ending = dice.pick(["", "/", "/x"]);
      const hosts = [host, `m.${host}`, `my${host}`];
      return {
        snippet: header,
        values: { host, path, rule },
        options: hosts.flatMap((each) =>
          [path, `${path}s`, `/x${path}`].map((to) => each + to + ending),
        ),
        holds: (option) => sendsCookie(cookie, `https://${host}/`, `https://${option}`),
      };
    },
  },
  {
    id: "freshness",
    proof: "source",
    language: "http",
    text: say(
      "For how many more seconds is this fresh in {cache}?",
      "¿Cuántos segundos más sigue fresca esta respuesta en {cache}?",
    ),
    explanation: say(
      "{rule}, and `Age` is time already spent: {life} − {age} = {answer}.",
      "{rule}, y `Age` es tiempo ya gastado: {life} − {age} = {answer}.",
    ),
    draw(dice) {
      const [own, common] = dice.mix([60, 120, 300, 600, 900]);
      const [age, shared] = [dice.int(1, 5) * 10, dice.pick([true, false])];
      const [cache, rule] = shared
        ? [
            say("a CDN", "una CDN"),
            say(
              "A shared cache prefers `s-maxage`",
              "Una caché compartida da prioridad a `s-maxage`",
            ),
          ]
        : [
            say("a browser", "un navegador"),
            say("A browser ignores `s-maxage`", "Un navegador ignora `s-maxage`"),
          ];
      const headers = { "cache-control": `max-age=${own}, s-maxage=${common}`, age: `${age}` };
      return {
        snippet: lines(
          "HTTP/1.1 200 OK",
          `Cache-Control: max-age=${own},`,
          `  s-maxage=${common}`,
          `Age: ${age}`,
        ),
        values: { cache, rule, life: shared ? common : own, age },
        options: [own, common, own - age, common - age, age, own + common - age],
        holds: (option) => Number(option) === secondsFresh(headers, shared),
      };
    },
  },
  {
    id: "accept",
    proof: "source",
    language: "http",
    text: say(
      "Which of these types does the client prefer?",
      "¿Cuál de estos tipos prefiere el cliente?",
    ),
    explanation: say(
      "Each type takes the `q` of its most specific entry, whatever the order, and no `q` means 1: `{answer}` gets {q}.",
      "Cada tipo toma la `q` de su entrada más específica, sin importar el orden, y sin `q` vale 1: `{answer}` obtiene {q}.",
    ),
    draw(dice) {
      const [named = "", unnamed = ""] = dice.some(2, ["text/html", "text/plain", "text/csv"]);
      const options = [named, unnamed, "image/png", "application/json"];
      const weights = dice.some(4, ["0.2", "0.5", "0.7", dice.pick(["0.9", "1"])]);
      const entries = [named, "text/*", "image/png", "*/*"].map((type, at) =>
        weights[at] === "1" ? type : `${type};q=${weights[at]}`,
      );
      const order = dice.some(4, entries);
      return {
        snippet: `Accept: ${order.join(",\n  ")}`,
        values: { q: Math.max(...weights.map(Number)) },
        options,
        holds: (option) => option === preferredType(order.join(), options),
      };
    },
  },
  {
    id: "specificity",
    proof: "source",
    text: say(
      "Which CSS selector is the most specific?",
      "¿Qué selector CSS tiene más especificidad?",
    ),
    explanation: say(
      "Compare ids, then classes (with attributes and pseudo-classes), then elements: `{answer}` has {score}.",
      "Se comparan ids, luego clases (con atributos y pseudoclases) y luego elementos: `{answer}` tiene {score}.",
    ),
    draw(dice) {
      const ranked = SELECTORS.toSorted((a, b) => weight(a) - weight(b));
      const winner = dice.pick(ranked.slice(3));
      const options = [winner, ...ranked.filter((each) => weight(each) < weight(winner)).slice(-7)];
      return {
        values: { score: specificityOf(winner).join("-") },
        options,
        holds: (option) => options.every((other) => weight(option) >= weight(other)),
      };
    },
  },
];
