// Web Audio may be missing or refuse, and Python could not catch that. It chooses the notes.
const VOLUME = 0.12;
const SILENT = 0.0001;
const STALE_MS = 250;
let audio;
let ringing = [];
let waiting;

// Browsers suspend audio until the player has touched the page, and its clock stands still
// meanwhile. So only the last tune waits for it, and not for long.
export function ring(notes) {
  audio ??= new AudioContext();
  waiting = { notes, time: performance.now() };
  if (audio.state === "running") playWaiting();
  else audio.resume().then(playWaiting, () => {});
}

function playWaiting() {
  if (audio.state !== "running") return;
  if (performance.now() - waiting?.time < STALE_MS) ringing = waiting.notes.map(play);
  waiting = undefined;
}

function play([pitch, delay, length]) {
  const start = audio.currentTime + delay;
  const [tone, volume] = [audio.createOscillator(), audio.createGain()];
  tone.frequency.value = pitch;
  volume.gain.setValueAtTime(SILENT, start);
  volume.gain.exponentialRampToValueAtTime(VOLUME, start + 0.008);
  volume.gain.exponentialRampToValueAtTime(SILENT, start + length);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
  return volume;
}

export function hush() {
  waiting = undefined;
  for (const volume of ringing.splice(0)) volume.disconnect();
}
