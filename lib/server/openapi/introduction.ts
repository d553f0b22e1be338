import type { Catalog } from "../../games/game";
import { MAX_OPEN_ROOMS } from "../bots/inbox";
import { MAX_BODY_BYTES } from "../http/body";
import { aboutGame } from "./game-schemas";
import { pascalCase } from "./term";

export function introductionTo(catalog: Catalog): string {
  const games = catalog.map((game) => {
    const name = pascalCase(game.id);
    const schemas =
      game.seats.max > 1
        ? `Schemas: \`${name}RulesInput\`, \`${name}Action\` and \`${name}View\`.`
        : "It is played through the Solo routes, and has a view only in a replay.";
    return `<details><summary>${game.id}</summary>\n\n${aboutGame(game)}\n\n${schemas}\n\n</details>`;
  });
  return `Every game is played through the same few routes. Bodies are JSON of up to
${MAX_BODY_BYTES / 1024} KB, times are epoch milliseconds, and rows, columns and seats count from 0.

### Play a game

1. \`POST /api/guest\` gives a token. Send it as \`Authorization: Bearer TOKEN\`.
2. \`POST /api/room/create?legal=true\` with \`{"game": "y", "computers": ["easy"]}\` gives a view.
3. While the view's \`toAct\` has its \`seat\`, send one of \`legal\` to
\`POST /api/room/act?legal=true\`, with the view's \`code\` and \`step\`.
4. Otherwise wait at \`GET /api/room/state?legal=true&code=CODE&since=VERSION&wait=25\`.
5. It is over when the view has an \`outcome\`.

Picking at random from \`legal\` plays every game to its end. A 409 means that another player or the
clock came first: get the view again.

### Run a bot

An account makes a bot with \`POST /api/bots\`, and gets its token. The bot then repeats
\`GET /api/bot/events?legal=true&wait=25\`, accepts or declines each of \`challenges\`, and acts in
each of \`turns\`. That shows it as online. \`POST /api/challenge\` challenges another bot or a
built-in level. It may host ${MAX_OPEN_ROOMS.own} open rooms. A match of bots is rated if the game has
a ladder for them, the rules are standard and not \`casual\`, there is a clock, and no two have the
same owner.

### Errors and limits

An error is \`{error, code, message}\`. Each route lists its reasons, and the schema \`Reason\` has
them all. Any other path under \`/api\` is \`route-not-found\`, and any other method is
\`method-not-allowed\`, with \`Allow\`. Every reply has an \`X-Request-Id\`.

Each route lists its limits. A 429 names the \`limit\`, and gives the wait as \`retryAfterMs\` and
as \`Retry-After\`. A bot counts as its own address, wherever it runs. Any page may call these
routes with a token or with no identity; the app's own cookies work only from its own origin.

### The games

${games.join("\n\n")}`;
}
