// The messages between Dots and Boxes and a page that frames it. See docs/embedding.md.

export type Level =
  | "easy"
  | "casual"
  | "careful"
  | "classic"
  | "crafty"
  | "expert"
  | "veteran"
  | "tactician"
  | "master";
/** Who draws for a player: someone at this frame, the host by `move`, or the computer. */
export type Seat = "human" | "remote" | Level;
export type Opponent = "friend" | Level;

/** What the game posts to its parent. Players count from 0. Ignore what you do not know. */
export type GameMessage = { source: "dots-and-boxes"; version: 1 } & (
  | { type: "ready" }
  | { type: "start"; size: number; rows: number; cols: number; opponent: Opponent; seats: Seat[] }
  | { type: "move"; line: number; number: number; player: number; score: number[]; record: string }
  | {
      type: "end";
      score: number[];
      winner: number | null;
      record: string;
      seats: Seat[];
      assisted: boolean;
    }
  | { type: "resign"; player: number; record: string }
  | { type: "activity"; playing: boolean }
  | { type: "break" }
  | { type: "save"; data: string }
  | { type: "error"; message: string }
);

/** What the parent may post to the game, once it is `ready`. */
export type HostCommand = { target: "dots-and-boxes" } & (
  | {
      type: "new-game";
      /** Such as 5 or "3x5". */
      size?: number | string;
      opponent?: Opponent;
      start?: "empty" | "swedish" | "icelandic" | "quick";
      /** Such as "5,f3h9k8". The game goes on after its last line. */
      record?: string;
      names?: string[];
      first?: number | "human" | "computer" | "remote";
      seats?: Seat[];
    }
  | { type: "move"; line: number; number: number }
  | { type: "resign"; player: number }
  | { type: "restore"; data: string | null }
  | { type: "not-saved" }
  | { type: "language"; lang: string }
  | { type: "pause" | "resume" | "mute" | "unmute" }
);
