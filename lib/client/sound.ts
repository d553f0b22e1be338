import { isMuted } from "./mute";

/** One voice of a sound. Times are in seconds. */
type Voice = {
  /** `noise` is white noise through a low-pass filter, whose cut-off is then `hertz`. */
  readonly wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  readonly hertz: number;
  /** Where the pitch slides to. */
  readonly toHertz?: number;
  readonly seconds: number;
  readonly delay?: number;
  /** From 0 to 1. */
  readonly volume?: number;
};

export type SoundRecipe = readonly Voice[];

export const RIGHT = notes([659, 784, 1047], 0.08, 0.4);
export const WRONG = notes([220, 165], 0.16, 0.45);
export const NEUTRAL = notes([523, 784], 0.07, 0.5);
export const FANFARE = notes([523, 659, 784, 1047, 784, 1047], 0.12, 0.5);

/** Calls back a player who is looking at another window. */
export const BELL: SoundRecipe = [
  { wave: "sine", hertz: 1568, seconds: 0.4 },
  { wave: "sine", hertz: 2093, seconds: 0.7, delay: 0.16 },
];

const ATTACK_SECONDS = 0.008;
const SILENCE = 0.0001;

let context: AudioContext | undefined;
/** One second of white noise, made once. */
let hiss: AudioBuffer | undefined;

export function playSound(recipe: SoundRecipe): void {
  if (isMuted() || typeof AudioContext === "undefined") return;
  // Before the first tap a browser would hold the sounds back, and then play them all at once.
  if ("userActivation" in navigator && !navigator.userActivation.hasBeenActive) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => undefined);
  for (const voice of recipe) playVoice(context, voice);
}

function playVoice(audio: AudioContext, voice: Voice): void {
  const start = audio.currentTime + (voice.delay ?? 0);
  const end = start + voice.seconds;
  const { source, output, pitch } = voice.wave === "noise" ? noise(audio) : tone(audio, voice.wave);
  pitch.setValueAtTime(voice.hertz, start);
  pitch.exponentialRampToValueAtTime(voice.toHertz ?? voice.hertz, end);

  const envelope = new GainNode(audio, { gain: SILENCE });
  envelope.gain.setValueAtTime(SILENCE, start);
  envelope.gain.linearRampToValueAtTime(voice.volume ?? 0.2, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

type Instrument = { source: AudioScheduledSourceNode; output: AudioNode; pitch: AudioParam };

function tone(audio: AudioContext, type: OscillatorType): Instrument {
  const source = new OscillatorNode(audio, { type });
  return { source, output: source, pitch: source.frequency };
}

function noise(audio: AudioContext): Instrument {
  const length = audio.sampleRate;
  if (!hiss) {
    hiss = audio.createBuffer(1, length, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
  const filter = new BiquadFilterNode(audio, { type: "lowpass" });
  return { source, output: source.connect(filter), pitch: filter.frequency };
}

function notes(pitches: number[], apart: number, seconds: number): SoundRecipe {
  return pitches.map((hertz, index) => ({
    wave: "triangle",
    hertz,
    seconds,
    delay: index * apart,
    volume: 0.16,
  }));
}
