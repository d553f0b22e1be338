// This flag is apart from sound.ts, so that a page that only reads the settings does not load the
// synthesiser.
let muted = false;

export function setMuted(value: boolean): void {
  muted = value;
}

export function isMuted(): boolean {
  return muted;
}
