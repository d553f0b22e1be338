import { say } from "../../draft";
import { show } from "../evaluate";
import { EXPRESSION, lines, type Recipe } from "../recipe";

export const mediumUrls: Recipe[] = [
  {
    id: "relative-link",
    language: "plain",
    text: say(
      "On this page, where does a link to `{link}` lead?",
      "En esta página, ¿adónde lleva un enlace a `{link}`?",
    ),
    explanation: say("{rule}: `{answer}`."),
    draw(dice) {
      const [a, b, c, file] = dice.mix(["app", "doc", "img", "api", "v2", "faq"]);
      const [slash, folder] = dice.pick([
        ["", `/${a}/${b}/`],
        ["/", `/${a}/${b}/${c}/`],
      ]);
      const [start, rule] = dice.pick([
        [
          "",
          say(
            "A relative link starts from the last `/` of the page, at `{folder}`",
            "Un enlace relativo parte de la última `/` de la página, en `{folder}`",
          ),
        ],
        [
          "../",
          say(
            "The page's folder ends at its last `/`, `{folder}`, and `..` goes up one",
            "La carpeta de la página llega hasta su última `/`, `{folder}`, y `..` sube un nivel",
          ),
        ],
        [
          "/",
          say(
            "A link that begins with `/` starts from the site's root",
            "Un enlace que empieza por `/` parte de la raíz del sitio",
          ),
        ],
      ]);
      const page = `https://a.test/${a}/${b}/${c}${slash}`;
      return {
        snippet: page,
        program: `new URL("${start}${file}", "${page}").pathname`,
        values: { link: start + file, rule, folder },
        options: [0, 1, 2, 3].map((depth) => ["", ...[a, b, c].slice(0, depth), file].join("/")),
      };
    },
  },
  {
    id: "percent-encoding",
    text: EXPRESSION,
    explanation: say(
      "{rule}, and both write a space as `%20`.",
      "{rule}, y ambas escriben el espacio como `%20`.",
    ),
    draw(dice) {
      const [[a, b, c], sign] = [dice.mix([..."abcxyz"]), dice.pick(["&", "/", "?", "="])];
      const [name, rule] = dice.pick([
        [
          "encodeURI",
          say(
            "`encodeURI` leaves a URL's `{sign}` alone, unlike `encodeURIComponent`",
            "`encodeURI` respeta el signo `{sign}` de una URL, a diferencia de `encodeURIComponent`",
          ),
        ],
        [
          "encodeURIComponent",
          say(
            "`encodeURIComponent` escapes `{sign}`, unlike `encodeURI`",
            "`encodeURIComponent` escapa el signo `{sign}`, a diferencia de `encodeURI`",
          ),
        ],
      ]);
      const signs = [sign, encodeURIComponent(sign)];
      return {
        snippet: `${name}("${a} ${b}${sign}${c}")`,
        values: { rule, sign },
        options: ["%20", "+", " "].flatMap((space) =>
          signs.map((each) => show(a + space + b + each + c)),
        ),
      };
    },
  },
  {
    id: "same-origin",
    proof: "source",
    language: "plain",
    text: say(
      "Which address has the same origin as this page?",
      "¿Qué dirección tiene el mismo origen que esta página?",
    ),
    explanation: say(
      "An origin is scheme, host and port: here `{scheme}`, `{host}` and {port}, its default. The path does not count.",
      "Un origen es esquema, host y puerto: aquí `{scheme}`, `{host}` y {port}, el predeterminado. La ruta no cuenta.",
    ),
    draw(dice) {
      const host = `${dice.pick(["shop", "blog", "mail", "wiki"])}.test`;
      const [scheme, port, other, otherPort] = dice.pick([
        ["https", 443, "http", 80],
        ["http", 80, "https", 443],
      ]);
      const [path, elsewhere] = dice.some(2, ["/a", "/en", "/app"]);
      const page = `${scheme}://${host}${path}`;
      const origins = [
        `${scheme}://${host}:${port}`,
        `${other}://${host}`,
        `${other}://${host}:${port}`,
        `${scheme}://${host}:${otherPort}`,
        `${scheme}://www.${host}`,
        `${scheme}://${host}:8080`,
        `${scheme}://${host}`,
      ];
      return {
        snippet: page,
        values: { scheme, host, port },
        options: origins
          .map((origin) => origin + dice.pick([path, elsewhere]))
          .filter((each) => each !== page),
        holds: (option) => new URL(option).origin === new URL(page).origin,
      };
    },
  },
];

export const hardUrls: Recipe[] = [
  {
    id: "real-host",
    language: "plain",
    text: say(
      "Which host does a browser visit for this address?",
      "¿A qué host va un navegador con esta dirección?",
    ),
    explanation: say("{rule}, so it visits `{answer}`.", "{rule}, así que va a `{answer}`."),
    draw(dice) {
      const [a, b, c] = dice.mix(["a.test", "b.test", "c.test", "d.test", "e.test"]);
      const sign = dice.pick(["/", "?", "#"]);
      const user = say(
        "What comes before an `@` is a user's name, until a `/`, `?` or `#` ends the host",
        "Lo que precede a una `@` es un usuario, hasta que `/`, `?` o `#` cierran el host",
      );
      const [address, rule] = dice.pick([
        [`${a}@${b}${sign}${c}`, user],
        [
          `${a}:${b}@${c}`,
          say(
            "What comes before the `@` is a user and a password",
            "Lo que precede a la `@` son un usuario y su contraseña",
          ),
        ],
        [
          `${a}${sign}${b}@${c}`,
          say(
            "The `{sign}` ends the host before the `@` is reached",
            "El signo `{sign}` cierra el host antes de llegar a la `@`",
          ),
        ],
        [
          `${a}.${b}${sign}${c}`,
          say(
            "The host runs whole up to the `{sign}`, with all its dots",
            "El host llega entero hasta el signo `{sign}`, con todos sus puntos",
          ),
        ],
      ]);
      return {
        snippet: `https://${address}`,
        program: `new URL("https://${address}").hostname`,
        values: { rule, sign },
        options: [a, b, c, `${a}.${b}`],
      };
    },
  },
  {
    id: "repeated-parameter",
    explanation: say("{rule}: `{answer}`."),
    draw(dice) {
      const [x, y, z, w] = dice.ints(1, 9);
      const [call, rule] = dice.pick([
        [
          `set("a", ${w})`,
          say(
            "`set` changes the first `a` where it stands, and removes the others",
            "`set` cambia la primera `a` en su sitio y elimina las demás",
          ),
        ],
        [
          `append("a", ${w})`,
          say(
            "`append` adds one more pair at the end, and replaces nothing",
            "`append` añade otro par al final y no sustituye nada",
          ),
        ],
        [
          'delete("a")',
          say(
            "`delete` removes every pair of that name, not just the first",
            "`delete` elimina todos los pares con ese nombre, no solo el primero",
          ),
        ],
      ]);
      const [first, b, second, added] = [`a=${x}`, `b=${y}`, `a=${z}`, `a=${w}`];
      const outcomes = call.startsWith("delete")
        ? [[b], [b, second], [first, b], ["a=", b], ["a=", b, "a="]]
        : [
            [added, b],
            [b, added],
            [added, b, second],
            [added, b, added],
            [first, b, added],
            [first, b, second, added],
            [first, second, added, b],
          ];
      return {
        snippet: lines(
          "const q = new URLSearchParams(",
          `  "${first}&${b}&${second}");`,
          `q.${call};`,
          "q.toString()",
        ),
        values: { rule },
        options: outcomes.map((pairs) => show(pairs.join("&"))),
      };
    },
  },
];
