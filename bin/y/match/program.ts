import { moveName, moveNamed, type Play, type YAction } from "../../../lib/games/y/play";
import { quoted } from "../../printable";
import { Foul, type Entrant, type Pace } from "./entrant";
import { describeStart, GtpClient, type GtpReply } from "./gtp-client";

/** The least wait for a command other than `genmove`, as a program may be slow to load. */
const SETUP_MS = 10_000;

type ProgramPlan = Pace & {
  readonly name: string;
  readonly words: readonly string[];
  /** Commands for the start of each game. */
  readonly send: readonly string[];
  warn(text: string): void;
};

/** A GTP program as an entrant. It is started when a game needs it. */
export class Program implements Entrant {
  readonly name: string;
  private client: GtpClient | null = null;
  private blackStarts = true;
  /** The program's GTP colours for Blue and Red in this game. */
  private colours: string[] = [];
  private hasWarned = false;

  constructor(private readonly plan: ProgramPlan) {
    this.name = plan.name;
  }

  async begin(size: number): Promise<void> {
    if (!this.client?.isRunning) await this.start(size);
    this.colours = this.blackStarts ? ["black", "white"] : ["white", "black"];
    for (const command of [`boardsize ${size}`, "clear_board", ...this.plan.send]) {
      await this.tell(command);
    }
  }

  async hear({ position, moves }: Play, action: YAction): Promise<void> {
    const command = (move: YAction): string =>
      `play ${this.colours[position.turn]} ${moveName(position.size, move)}`;
    const [opening] = moves;
    if (action.type === "place" || !opening) return void (await this.tell(command(action)));
    if ((await this.ask(command(action))).ok) return;
    // This program has no swap, so the game restarts as one that the other side opened on that
    // cell.
    await this.begin(position.size);
    this.colours.reverse();
    await this.tell(command(opening));
  }

  async choose({ position }: Play): Promise<YAction> {
    const said = await this.tell(`genmove ${this.colours[position.turn]}`, this.plan.timeoutMs);
    if (said.toLowerCase() === "resign") throw new Foul("resigned", "resign");
    const action = moveNamed(position.size, said);
    if (!action) throw new Foul(`played ${quoted(said)}, which is no move on this board`);
    return action;
  }

  async stop(): Promise<void> {
    await this.client?.stop();
    this.client = null;
  }

  private async start(size: number): Promise<void> {
    const { words, signal, timeMs, send, warn } = this.plan;
    await this.stop();
    signal.throwIfAborted();
    try {
      this.client = new GtpClient(words, signal);
    } catch (error) {
      // Node reports some failures to start as events, and throws the others.
      throw error instanceof Error ? new Foul(describeStart(words[0] ?? "", error)) : error;
    }
    await this.tell(`boardsize ${size}`);
    // Programs differ in which colour moves first, and some insist.
    this.blackStarts = (await this.ask("play black a1")).ok;
    const keepsTime = (await this.ask(timeSettings(timeMs))).ok;
    if (keepsTime || send.length > 0 || this.hasWarned) return;
    this.hasWarned = true;
    warn(`${this.name} has no time_settings, so it takes its own time.`);
  }

  private async tell(command: string, timeoutMs?: number): Promise<string> {
    const { ok, text } = await this.ask(command, timeoutMs);
    if (!ok) throw new Foul(`refused ${quoted(command)}: ${quoted(text)}`);
    return text;
  }

  private ask(
    command: string,
    timeoutMs = Math.max(this.plan.timeoutMs, SETUP_MS),
  ): Promise<GtpReply> {
    if (!this.client) throw new Error(`${this.name} has not begun a game`);
    return this.client.ask(command, timeoutMs);
  }
}

/** GTP counts in whole seconds, so 200 ms is one second for every five stones. */
function timeSettings(timeMs: number): string {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const shared = divisor(timeMs, 1000);
  return `time_settings 0 ${timeMs / shared} ${1000 / shared}`;
}
