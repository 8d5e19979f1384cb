// A card's slide and the click of chips, made from filtered noise.

/** @type {Record<string, {pitch: number, sharpness: number, seconds: number, at: number[]}>} */
const SOUNDS = {
  card: { pitch: 2400, sharpness: 0.7, seconds: 0.09, at: [0] },
  chips: { pitch: 4200, sharpness: 7, seconds: 0.035, at: [0, 0.05, 0.085] },
};

let wanted = false;
/** @type {AudioContext | undefined} */
let audio;

/** @param {boolean} on */
export function setSound(on) {
  wanted = on;
}

/** @param {string} name */
export function play(name) {
  if (!wanted || !window.AudioContext) return;
  audio ??= new AudioContext();
  // A browser keeps it silent until the first tap, and sounds must not pile up meanwhile.
  if (audio.state !== "running") return void audio.resume();
  const { pitch, sharpness, seconds, at } = SOUNDS[name];
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map((_, n) => (Math.random() * 2 - 1) * (1 - n / samples.length) ** 3 * 0.4 * sharpness ** 0.5));
  for (const offset of at) {
    const source = new AudioBufferSourceNode(audio, { buffer });
    source
      .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch, Q: sharpness }))
      .connect(audio.destination);
    source.start(audio.currentTime + offset);
  }
}
