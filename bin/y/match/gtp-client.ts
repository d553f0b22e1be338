import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { printable, quoted } from "../../printable";
import { Foul } from "./entrant";

/** The most that a program may print for one command. */
const MAX_OUTPUT = 1_000_000;
const KEPT_OF_STDERR = 2000;
const QUIT_MS = 1000;
const HAS_GROUPS = process.platform !== "win32";

export type GtpReply = { ok: boolean; text: string };

/**
 * One running process that speaks GTP. Commands carry no ids, because small programs often cannot
 * read them. Instead the first fault kills the process, so that a late reply is never matched to a
 * later command.
 */
export class GtpClient {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly ended: Promise<unknown>;
  private output = "";
  private stderr = "";
  private hasReplied = false;
  private foul: Foul | null = null;
  private waiting: ((reply: GtpReply | Foul) => void) | null = null;

  constructor(
    [program = "", ...args]: readonly string[],
    private readonly signal: AbortSignal,
  ) {
    // The child gets its own process group, so that killing a script also kills whatever it
    // started.
    const child = (this.child = spawn(program, args, { detached: HAS_GROUPS }));
    this.ended = new Promise((resolve) => child.on("close", resolve));
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.read(text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-KEPT_OF_STDERR);
    });
    // A closed pipe is reported anyway, as an exit or a timeout.
    child.stdin.on("error", () => undefined);
    child.on("error", (error) => this.fail(new Foul(describeStart(program, error))));
    child.on("exit", () => this.killGroup());
    child.on("close", (status, killer) => {
      const how = killer ? `was ended by ${killer}` : `exited with status ${status}`;
      const lastWords = this.stderr.trim().split("\n").at(-1);
      this.fail(new Foul(lastWords ? `${how}, after saying ${quoted(lastWords)}` : how));
    });
    process.on("exit", this.abandon);
    signal.addEventListener("abort", this.abandon);
  }

  get isRunning(): boolean {
    return this.foul === null;
  }

  async ask(command: string, timeoutMs: number): Promise<GtpReply> {
    if (this.foul) throw this.foul;
    const timer = setTimeout(() => {
      const partial = this.output.trim() && `, and ${quoted(this.output)} is no whole reply`;
      const late = `did not answer ${quoted(command)} in ${timeoutMs} ms${partial}`;
      this.fail(new Foul(late, "clock"));
    }, timeoutMs);
    const reply = await new Promise<GtpReply | Foul>((resolve) => {
      this.waiting = resolve;
      this.child.stdin.write(`${command}\n`);
    });
    clearTimeout(timer);
    if (reply instanceof Foul) throw reply;
    return reply;
  }

  /** Sends `quit`, and resolves once the process has gone. It is killed after `QUIT_MS`. */
  async stop(): Promise<void> {
    const timer = setTimeout(this.abandon, QUIT_MS);
    this.waiting = () => undefined;
    this.child.stdin.end("quit\n");
    await this.ended;
    clearTimeout(timer);
  }

  /** A reply starts with `=` or `?` and ends with an empty line. Lines before it are passed over. */
  private read(text: string): void {
    const output = this.output + text.replaceAll("\r", "");
    if (output.length > MAX_OUTPUT) return this.fail(new Foul("printed far too much for a reply"));
    const paragraphs = output.split(/\n[ \t]*\n/);
    this.output = paragraphs.pop() ?? "";
    for (const paragraph of paragraphs.filter((each) => each.trim() !== "")) {
      const [, mark, said = ""] = /^([=?])(.*)/ms.exec(paragraph) ?? [];
      const isBanner = !mark && !this.hasReplied;
      if (isBanner) continue;
      if (!mark) return this.fail(new Foul(`said ${quoted(paragraph)}, which is not GTP`));
      if (!this.waiting) return this.fail(new Foul(`said ${quoted(paragraph)} unasked`));
      this.waiting({ ok: mark === "=", text: said.trim() });
      [this.waiting, this.hasReplied] = [null, true];
    }
  }

  private readonly abandon = (): void => this.fail(new Foul("was stopped"));

  private fail(foul: Foul): void {
    if (this.foul) return;
    this.foul = foul;
    process.off("exit", this.abandon);
    this.signal.removeEventListener("abort", this.abandon);
    const { exitCode, signalCode, stdout, stderr } = this.child;
    if (exitCode === null && signalCode === null) this.killGroup();
    for (const stream of [stdout, stderr]) stream.destroy();
    this.waiting?.(foul);
  }

  private killGroup(): void {
    const { pid } = this.child;
    try {
      if (pid && HAS_GROUPS) process.kill(-pid, "SIGKILL");
      else if (pid) this.child.kill();
    } catch {
      // The group is empty already.
    }
  }
}

export function describeStart(program: string, error: NodeJS.ErrnoException): string {
  const why = { ENOENT: "was not found", EACCES: "may not be run" }[error.code ?? ""];
  return `did not start: ${why ? `${quoted(program)} ${why}` : printable(error.message)}`;
}
