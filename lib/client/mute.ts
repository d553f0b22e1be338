// Apart from the synthesiser, which a page that only reads the settings does not need.
let muted = false;

export function setMuted(value: boolean): void {
  muted = value;
}

export function isMuted(): boolean {
  return muted;
}
