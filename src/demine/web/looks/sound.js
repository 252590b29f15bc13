// Sounds, synthesised as they are played.

/** @type {AudioContext | undefined} */
let context;

/** @type {Record<string, (audio: AudioContext) => void>} */
const SOUNDS = {
  open: (audio) => tone(audio, { from: 620, to: 520, length: 0.04 }),
  spread: (audio) => tone(audio, { from: 380, to: 900, length: 0.14 }),
  flag: (audio) => tone(audio, { from: 700, to: 1050, length: 0.07 }),
  unflag: (audio) => tone(audio, { from: 1050, to: 700, length: 0.07 }),
  won(audio) {
    for (const [step, pitch] of [523, 659, 784, 1047].entries()) {
      tone(audio, { from: pitch, to: pitch, length: step === 3 ? 0.45 : 0.14, delay: step * 0.1 });
    }
  },
  lost(audio) {
    rumble(audio, 0.8);
    tone(audio, { from: 120, to: 35, length: 0.5, loudness: 0.4 });
  },
};

/** @param {string} name */
export function playSound(name) {
  context ??= new AudioContext();
  // After a call or a locked screen, iOS leaves it "interrupted" rather than "suspended".
  if (context.state !== "running") context.resume();
  SOUNDS[name](context);
}

/**
 * @param {AudioContext} audio
 * @param {{from: number, to: number, length: number, delay?: number, loudness?: number}} note Hertz and seconds.
 */
function tone(audio, { from, to, length, delay = 0, loudness = 0.15 }) {
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { type: "triangle" });
  oscillator.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  oscillator.connect(fade(audio, start, length, loudness));
  oscillator.start(start);
  oscillator.stop(start + length);
}

/** Noise that grows duller as it dies away. @param {AudioContext} audio @param {number} length */
function rumble(audio, length) {
  const start = audio.currentTime;
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const filter = new BiquadFilterNode(audio, { type: "lowpass" });
  filter.frequency.setValueAtTime(2400, start).exponentialRampToValueAtTime(80, start + length);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(filter).connect(fade(audio, start, length, 0.5));
  source.start(start);
}

/** @param {AudioContext} audio @param {number} start @param {number} length @param {number} loudness */
function fade(audio, start, length, loudness) {
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness, start + 0.004)
    .exponentialRampToValueAtTime(0.001, start + length);
  volume.connect(audio.destination);
  return volume;
}
