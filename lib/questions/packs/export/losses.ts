/** One thing that a format cannot hold. */
export type Loss = {
  /** Whether these questions are missing from the file. Otherwise they are in it, changed. */
  isLeftOut: boolean;
  /** Why, as a sentence in the language that was asked for. */
  message: string;
  /** The places of the questions in the pack, from 0. */
  questions: number[];
};

export type Exported = {
  content: string | Uint8Array<ArrayBuffer>;
  /** How many of the pack's questions are in the file. It may be none. */
  held: number;
  /** Those that leave questions out come first. */
  losses: Loss[];
};
