/** The device's own voice for the page's language. A remote voice would send the words away. */

import { Signal } from "../ui/signal";

/** A little slower than usual, for children. */
const RATE = 0.9;

export type VoiceState = "quiet" | "speaking" | "blocked";

export class Voice {
  /** A voice came or went, or began or ended speaking. */
  readonly changed = new Signal();
  /** Browsers block speech until the page has been tapped. */
  state: VoiceState = "quiet";
  private readonly speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;
  private latest: SpeechSynthesisUtterance | undefined;

  constructor(private readonly language: string) {
    this.speech?.addEventListener("voiceschanged", () => this.changed.send());
    addEventListener("pagehide", () => this.stop());
  }

  get available(): boolean {
    return this.choose() !== undefined;
  }

  /** Speaks after whatever is being spoken now. */
  say(words: string): void {
    const voice = this.choose();
    if (!voice || !words) return;
    const utterance = new SpeechSynthesisUtterance(words);
    Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
    const finish = (state: VoiceState) => utterance === this.latest && this.enter(state);
    utterance.onend = () => finish("quiet");
    utterance.onerror = ({ error }) => finish(error === "not-allowed" ? "blocked" : "quiet");
    this.latest = utterance;
    this.enter("speaking");
    this.speech?.speak(utterance);
  }

  stop(): void {
    if (this.state !== "speaking") return;
    this.latest = undefined;
    this.speech?.cancel();
    this.enter("quiet");
  }

  private enter(state: VoiceState): void {
    this.state = state;
    this.changed.send();
  }

  /** The device's default if it fits, or else a voice of the reader's own region. */
  private choose(): SpeechSynthesisVoice | undefined {
    // Android writes "en_GB".
    const tag = ({ lang }: SpeechSynthesisVoice) => lang.replace("_", "-");
    const base = (language: string) => language.split("-")[0]?.toLowerCase();
    const voices = (this.speech?.getVoices() ?? []).filter(
      (voice) => voice.localService && base(tag(voice)) === base(this.language),
    );
    return (
      voices.find((voice) => voice.default) ??
      voices.find((voice) => navigator.languages.includes(tag(voice))) ??
      voices[0]
    );
  }
}
