declare module "glicko2" {
  type Player = { getRating(): number; getRd(): number; getVol(): number };

  export class Glicko2 {
    constructor(settings: { tau: number });
    makePlayer(rating: number, deviation: number, volatility: number): Player;
    updateRatings(matches: [Player, Player, number][]): void;
  }
}
