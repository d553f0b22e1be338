import { existsSync } from "node:fs";
import { resolve } from "node:path";
import manifest from "../package.json";
import { ROOT } from "../scripts/project.mjs";
import { serve } from "../scripts/serve.mjs";

const USAGE = `Usage: sobremesa [COMMAND]

  serve [--lan]       Serve the games (the default). --lan lets phones on your network join
  y ...               Play Y in the terminal, or run its engine and matches
  backup FILE         Save the site to a file
  restore FILE        Load such a file, into embedded storage or PostgreSQL
  sign-out EMAIL      End an account's sessions
  remove-picture URL  Delete a picture that someone uploaded
  questions ...       List the reported questions, and withdraw or restore one
  --help              This text; after a command, that command's own
  --version

Settings come from the environment, and from .env in the current folder.
Data is kept in .data there, unless DATA_DIR or POSTGRES_URL says otherwise.`;

const SITE_COMMANDS = {
  backup: "backup",
  restore: "restore",
  "sign-out": "signOut",
  "remove-picture": "removePicture",
} as const;

/** Runs the `sobremesa` command. `readyBuild` is called in the app's folder, just before serving. */
export async function main(args: string[], readyBuild: () => void): Promise<void> {
  try {
    await run(args, readyBuild);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}

async function run(args: string[], readyBuild: () => void): Promise<void> {
  const [command = "serve", ...rest] = args[0]?.startsWith("-") ? ["serve", ...args] : args;
  switch (command) {
    case "serve":
      return serveWith(rest, readyBuild);
    case "y":
      process.exitCode = await (await import("./y")).main(rest, "sobremesa y");
      return;
    case "backup":
    case "restore":
    case "sign-out":
    case "remove-picture":
      enterApp();
      return (await import("./site"))[SITE_COMMANDS[command]](rest);
    case "questions":
      enterApp();
      return (await import("./site/questions")).questions(rest);
    default:
      throw new Error(`Unknown command ${command}\n${USAGE}`);
  }
}

async function serveWith(flags: string[], readyBuild: () => void): Promise<void> {
  const other = flags.find((flag) => flag !== "--lan");
  if (other === "--help" || other === "-h") return console.log(USAGE);
  if (other === "--version" || other === "-v") return console.log(manifest.version);
  if (other !== undefined) throw new Error(`Unknown option ${other}\n${USAGE}`);
  enterApp();
  readyBuild();
  // A failure must exit the process, because the port is open by now and would keep it alive.
  await serve({ lan: flags.includes("--lan"), lanCommand: "sobremesa --lan" }).catch(crash);
}

function crash(error: unknown): never {
  console.error(error);
  process.exit(1);
}

/** Changes to the app's folder, where it finds its migrations. The caller's `.env` and paths are resolved first. */
function enterApp(): void {
  if (existsSync(".env")) process.loadEnvFile(".env");
  process.env.DATA_DIR = resolve(process.env.DATA_DIR || ".data");
  process.env.INIT_CWD = process.cwd();
  process.chdir(ROOT);
}
