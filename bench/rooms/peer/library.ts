import { createRequire } from "node:module";

/*
 * boardgame.io is installed only when the benchmark runs. So it is loaded by name, and the parts
 * that we use are typed here, which lets the project type-check without it.
 */

export type PlayerId = "0" | "1";

export type Ctx = { phase: string | null; currentPlayer: PlayerId; gameover?: unknown };

export type ClientState<View> = { G: View; ctx: Ctx; _stateID: number };

export type GameClient<View> = {
  start(): void;
  stop(): void;
  subscribe(listener: (state: ClientState<View> | null) => void): void;
  moves: Record<string, (argument: unknown) => void>;
  updateMatchID(matchID: string): void;
  updateCredentials(credentials: string): void;
};

type TransportOptions = { transportDataCallback(message: unknown): void };
type Transport = (options: TransportOptions) => unknown;

type LobbyClient = {
  createMatch(game: string, body: { numPlayers: number }): Promise<{ matchID: string }>;
  joinMatch(
    game: string,
    matchID: string,
    body: { playerID: PlayerId; playerName: string },
  ): Promise<{ playerCredentials: string }>;
  playAgain(
    game: string,
    matchID: string,
    body: { playerID: PlayerId; credentials: string },
  ): Promise<{ nextMatchID: string }>;
};

type Modules = {
  immer: { original<Value>(draft: Value): Value };
  "boardgame.io/core": { INVALID_MOVE: string; ActivePlayers: { ALL_ONCE: object } };
  "boardgame.io/client": {
    Client<View>(options: {
      game: object;
      multiplayer: Transport;
      playerID: PlayerId;
      matchID: string;
      credentials: string;
      debug: false;
    }): GameClient<View>;
    LobbyClient: new (options: { server: string }) => LobbyClient;
  };
  "boardgame.io/multiplayer": {
    SocketIO(options: { server: string; socketOpts: object }): Transport;
  };
  "boardgame.io/server": {
    Server(options: { games: object[]; origins: false }): {
      router: { get(path: string, handler: (context: { body: string }) => void): void };
      run(config: {
        port: { host: string; port: number };
      }): Promise<{ appServer: { address(): { port: number } } }>;
    };
  };
};

export function load<Name extends keyof Modules>(name: Name): Modules[Name] {
  return createRequire(import.meta.url)(name);
}
