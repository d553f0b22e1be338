import { say } from "../../draft";
import { COLOURS, extensionsOf, reasonOf, serviceAt } from "../../sources/web";
import { show } from "../evaluate";
import { EXPRESSION, GAP, lines, type Recipe } from "../recipe";

const STATUSES = [
  [200, say("the request succeeded", "la petición ha ido bien")],
  [201, say("the request made a new resource", "la petición ha creado un recurso")],
  [204, say("it went well, and there is no body", "todo ha ido bien y no hay cuerpo")],
  [
    301,
    say(
      "the resource has a new address for good",
      "el recurso ha cambiado de dirección para siempre",
    ),
  ],
  [304, say("the cached copy is still good", "la copia en caché sigue siendo válida")],
  [400, say("the request is malformed", "la petición está mal formada")],
  [401, say("valid credentials are missing", "faltan credenciales válidas")],
  [
    403,
    say("the server understands, but refuses", "el servidor entiende la petición, pero la rechaza"),
  ],
  [404, say("there is nothing at that address", "no hay nada en esa dirección")],
  [429, say("the client must slow down", "el cliente debe bajar el ritmo")],
  [500, say("the server itself failed", "ha fallado el propio servidor")],
  [
    503,
    say("the server is overloaded or down for now", "el servidor está saturado o parado por ahora"),
  ],
] as const;

const SERVICES = [
  ["HTTP", 80, "www-http", say("web pages, unencrypted", "páginas web sin cifrar")],
  ["HTTPS", 443, "https", say("web pages over TLS", "páginas web sobre TLS")],
  ["SSH", 22, "ssh", say("encrypted remote shells", "sesiones remotas cifradas")],
  ["FTP", 21, "ftp", say("commands for file transfers", "órdenes para transferir archivos")],
  ["SMTP", 25, "smtp", say("mail between servers", "correo entre servidores")],
  ["DNS", 53, "domain", say("look-ups of domain names", "consultas de nombres de dominio")],
  [
    "IMAP",
    143,
    "imap",
    say("mail from a mailbox to its reader", "el correo del buzón a quien lo lee"),
  ],
  ["MySQL", 3306, "mysql", say("database queries", "consultas a la base de datos")],
  ["PostgreSQL", 5432, "postgresql", say("database queries", "consultas a la base de datos")],
] as const;

/** For each extension, the families and the formats that people write for it, its own among them. */
const FILES = {
  html: ["text application", "html htm hypertext"],
  css: ["text application", "css stylesheet"],
  json: ["application text", "json js"],
  png: ["image img application", "png bitmap"],
  jpg: ["image img", "jpeg jpg"],
  pdf: ["application text image", "pdf acrobat"],
  csv: ["text application", "csv excel"],
  txt: ["text application", "plain txt"],
  svg: ["image text application", "svg+xml svg"],
  zip: ["application multipart", "zip gzip"],
  gif: ["image video", "gif animation"],
} as const;

const URL_PARTS = {
  protocol: say("the scheme, with its colon", "el esquema, con sus dos puntos"),
  hostname: say("the server's name, without the port", "el nombre del servidor, sin el puerto"),
  port: say("the number after the server's name", "el número que sigue al nombre del servidor"),
  pathname: say("the path, up to the `?`", "la ruta, hasta el `?`"),
  search: say("the query, from the `?` to the `#`", "la consulta, desde el `?` hasta el `#`"),
  hash: say(
    "the fragment, which is never sent to the server",
    "el fragmento, que nunca se envía al servidor",
  ),
};

export const easy: Recipe[] = [
  {
    id: "status",
    proof: "source",
    text: say("Which HTTP status is “{reason}”?", "¿Qué código de estado HTTP es «{reason}»?"),
    explanation: say(
      "`{answer} {reason}` means that {meaning}.",
      "`{answer} {reason}` significa que {meaning}.",
    ),
    draw(dice) {
      const [status, meaning] = dice.pick(STATUSES);
      const reason = reasonOf(status);
      return {
        values: { reason, meaning },
        options: STATUSES.map(([each]) => each).filter((each) => Math.abs(each - status) < 130),
        holds: (option) => reasonOf(option) === reason,
      };
    },
  },
  {
    id: "status-class",
    proof: "source",
    text: say(
      "Which of these HTTP statuses reports {kind}?",
      "¿Cuál de estos estados HTTP indica {kind}?",
    ),
    explanation: say(
      "The first digit tells: 2 is success, 3 redirection, 4 the client's error and 5 the server's. {answer} is “{reason}”.",
      "Manda la primera cifra: 2 es éxito; 3, redirección; 4, error del cliente; 5, del servidor. {answer} es «{reason}».",
    ),
    draw(dice) {
      const classes = [
        [dice.pick([200, 201, 202, 206]), say("success", "éxito")],
        [dice.pick([301, 302, 307, 308]), say("a redirection", "una redirección")],
        [dice.pick([400, 405, 409, 410]), say("an error by the client", "un error del cliente")],
        [dice.pick([501, 502, 503, 504]), say("an error by the server", "un error del servidor")],
      ] as const;
      const [status, kind] = dice.pick(classes);
      return {
        values: { kind, reason: reasonOf(status) },
        options: classes.map(([each]) => each),
        holds: (option) => option[0] === String(status)[0],
      };
    },
  },
  {
    id: "port",
    proof: "source",
    text: say("Which port does {name} use by default?", "¿Qué puerto usa {name} por defecto?"),
    explanation: say(
      "Port {answer} is registered for {name}, and carries {what}.",
      "El puerto {answer} está registrado para {name}, y se usa para {what}.",
    ),
    draw(dice) {
      const [name, , service, what] = dice.pick(SERVICES);
      return {
        values: { name, what },
        options: SERVICES.map(([, port]) => port),
        holds: (option) => serviceAt(option) === service,
      };
    },
  },
  {
    id: "media-type",
    proof: "source",
    text: say(
      "Which `Content-Type` goes with a `.{extension}` file?",
      "¿Qué `Content-Type` corresponde a un archivo `.{extension}`?",
    ),
    explanation: say(
      "A media type is a family and a format, and the one registered for `.{extension}` is `{answer}`.",
      "Un tipo de medio consta de familia y formato, y el registrado para `.{extension}` es `{answer}`.",
    ),
    draw(dice) {
      const [extension, [families, formats]] = dice.pick(Object.entries(FILES));
      return {
        values: { extension },
        options: families
          .split(" ")
          .flatMap((family) => formats.split(" ").map((format) => `${family}/${format}`)),
        holds: (option) => extensionsOf(option).includes(extension),
      };
    },
  },
  {
    id: "url-part",
    ...GAP,
    explanation: say("`{answer}` is {part}: `{goal}`.", "`{answer}` es {part}: `{goal}`."),
    draw(dice) {
      const parts = dice.mix(Object.entries(URL_PARTS));
      const rest = `${dice.pick([81, 90])}/${dice.pick(["a", "en"])}?${dice.pick(["q", "p"])}=${dice.int(1, 9)}#${dice.pick(["top", "end"])}`;
      return {
        snippet: lines("new URL(", `  "http://a.test:${rest}"`, ").___"),
        values: { part: parts[0][1] },
        options: parts.map(([name]) => name),
      };
    },
  },
  {
    id: "query",
    text: EXPRESSION,
    explanation: say(
      "A query is `name=value` pairs joined by `&`, and every value is text: `{name}` is `{answer}`, not a number.",
      "Una consulta son pares `nombre=valor` unidos por `&`, y todo valor es texto: `{name}` es `{answer}`, no un número.",
    ),
    draw(dice) {
      const [[a, b], [x, y]] = [dice.mix(["page", "id", "size", "year", "max"]), dice.ints(2, 40)];
      const [name, value] = dice.pick([
        [a, x],
        [b, y],
      ]);
      return {
        snippet: lines("new URLSearchParams(", `  "${a}=${x}&${b}=${y}"`, `).get("${name}")`),
        values: { name },
        options: [x, y, `${x}`, `${y}`, `${name}=${value}`, [`${value}`]].map(show),
      };
    },
  },
  {
    id: "colour",
    proof: "source",
    text: say("Which CSS colour is `{code}`?", "¿Qué color de CSS es `{code}`?"),
    explanation: say(
      "The three pairs of digits are red, green and blue light. At {red}, {green} and {blue} they make `{answer}`.",
      "Las tres parejas de cifras son la luz roja, verde y azul. Con {red}, {green} y {blue} sale `{answer}`.",
    ),
    draw(dice) {
      const options = [
        "red",
        "lime",
        "blue",
        "yellow",
        "cyan",
        "magenta",
        "white",
        "black",
        "gray",
        "orange",
      ];
      const [red = 0, green = 0, blue = 0] = COLOURS[dice.pick(options)] ?? [];
      const code = `#${Buffer.from([red, green, blue]).toString("hex")}`;
      return {
        values: { code, red, green, blue },
        options,
        holds: (option) => `${COLOURS[option]}` === `${[red, green, blue]}`,
      };
    },
  },
];
