import type { FleetView } from "@/lib/games/fleet/schemas";
import type { Random } from "@/lib/games/random";
import { Captain } from "../captain";
import type { Rivals } from "../pair";
import { fleet, PLAYER_IDS, RIVAL_OF } from "./game";
import { load, type ClientState, type GameClient, type PlayerId } from "./library";

const { Client, LobbyClient } = load("boardgame.io/client");
const { SocketIO } = load("boardgame.io/multiplayer");

type State = ClientState<FleetView>;

/** boardgame.io drops a wrong move in silence, so a run would otherwise wait for ever. */
const PATIENCE_MS = 30_000;

/** One player, with boardgame.io's own client on a socket of its own. */
class Player {
  /** Every message that has come over the socket since this was last emptied. */
  readonly received: unknown[] = [];
  readonly client: GameClient<FleetView>;
  private credentials = "";
  private latest: State | null = null;
  private onState = (): void => undefined;

  constructor(
    private readonly server: string,
    private readonly playerID: PlayerId,
    private matchID: string,
  ) {
    const socket = SocketIO({ server, socketOpts: { forceNew: true } });
    this.client = Client({
      ...{ game: fleet, playerID, matchID, credentials: this.credentials, debug: false },
      multiplayer: (options) =>
        socket({
          ...options,
          transportDataCallback: (message) => {
            this.received.push(message);
            options.transportDataCallback(message);
          },
        }),
    });
    this.client.subscribe((state) => {
      this.latest = state;
      this.onState();
    });
  }

  get state(): State {
    if (!this.latest) throw new Error("The player has not joined a match");
    return this.latest;
  }

  /** Takes a seat in the match through the lobby, and waits for its first state. */
  async join(): Promise<void> {
    const { server, playerID, matchID, client } = this;
    const seat = { playerID, playerName: `Player ${playerID}` };
    const joined = await new LobbyClient({ server }).joinMatch(fleet.name, matchID, seat);
    client.updateCredentials((this.credentials = joined.playerCredentials));
    if (this.latest) client.updateMatchID(matchID);
    else client.start();
    await this.sees(0);
  }

  async playAgain(): Promise<void> {
    const { server, playerID, matchID, credentials } = this;
    const seat = { playerID, credentials };
    const next = await new LobbyClient({ server }).playAgain(fleet.name, matchID, seat);
    this.matchID = next.nextMatchID;
    await this.join();
  }

  /** Resolves with the time at which this player has the state with that number. */
  sees(stateID: number): Promise<number> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("boardgame.io sent no state")), PATIENCE_MS);
      this.onState = () => {
        if (this.latest?._stateID !== stateID) return;
        resolve(performance.now());
        clearTimeout(timer);
      };
    });
  }
}

/** Two players of boardgame.io. */
export class PeerPair implements Rivals {
  private captains: Record<PlayerId, Captain>;

  private constructor(
    private readonly players: Record<PlayerId, Player>,
    private readonly random: Random,
  ) {
    this.captains = [new Captain(random), new Captain(random)];
  }

  static async open(server: string, random: Random): Promise<PeerPair> {
    const lobby = new LobbyClient({ server });
    const { matchID } = await lobby.createMatch(fleet.name, { numPlayers: 2 });
    const players = [new Player(server, "0", matchID), new Player(server, "1", matchID)] as const;
    for (const player of players) await player.join();
    return new PeerPair(players, random);
  }

  stop(): void {
    for (const id of PLAYER_IDS) this.players[id].client.stop();
  }

  async move(): Promise<number> {
    const { players } = this;
    if (players[0].state.ctx.gameover) await this.rematch();
    const { captains } = this;
    const { G, ctx, _stateID } = players[0].state;
    const isPlacing = ctx.phase === "placing";
    const mover = isPlacing ? PLAYER_IDS[G.placed[0] ? 1 : 0] : ctx.currentPlayer;
    const rival = RIVAL_OF[mover];
    const argument = isPlacing ? captains[mover].fleet : captains[rival].nextTarget();

    const began = performance.now();
    const seen = [players[rival].sees(_stateID + 1), players[mover].sees(_stateID + 1)] as const;
    players[mover].client.moves[isPlacing ? "place" : "shoot"]?.(argument);
    const [delivered] = await Promise.all(seen);

    if (!players[0].state.ctx.gameover) {
      for (const id of PLAYER_IDS) captains[id].checkSecrecy(players[id].received.splice(0));
    }
    return delivered - began;
  }

  private async rematch(): Promise<void> {
    for (const id of PLAYER_IDS) {
      // The last move revealed both fleets, as it should.
      this.players[id].received.length = 0;
      await this.players[id].playAgain();
    }
    this.captains = [new Captain(this.random), new Captain(this.random)];
  }
}
