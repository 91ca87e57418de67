/** Says a few words aloud, in place of whatever was still being said. */
export function say(words: string): void {
  // Some Android browsers have no voice.
  if (!("speechSynthesis" in window)) return;
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = "en-US";
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
