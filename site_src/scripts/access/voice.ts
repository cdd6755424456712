/** The device's own voice for the page's language. A remote voice would send the words away. */

import { Signal } from "../ui/signal";

/** A little slower than usual, for children. */
const RATE = 0.9;

/** Apple's joke and robot voices, such as Bubbles and Grandpa, which it lists among the rest. */
const NOVELTY = /^com\.apple\.(eloquence\.|speech\.synthesis\.voice\.(?!Alex$)[A-Z]\w*$)/;

export type VoiceState = "quiet" | "speaking" | "blocked";

export class Voice {
  /** A voice came or went, or began or ended speaking. */
  readonly changed = new Signal();
  /** Browsers block speech until the page has been tapped. */
  state: VoiceState = "quiet";
  private readonly speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;
  private isAwake = false;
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
    const report = (state: VoiceState) => utterance === this.latest && this.enter(state);
    utterance.onstart = () => report("speaking");
    utterance.onend = () => report("quiet");
    utterance.onerror = ({ error }) => report(error === "not-allowed" ? "blocked" : "quiet");
    this.latest = utterance;
    this.enter("speaking");
    this.speech?.speak(utterance);
    // iOS drops it with no event, until one call has been made inside a tap.
    if (!this.speech?.speaking && !this.speech?.pending) report("blocked");
  }

  /** Call it inside a tap, so that words which come after the tap is over can be heard. */
  wake(): void {
    if (this.isAwake || !this.available) return;
    this.isAwake = true;
    this.speech?.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice: this.choose() }));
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
    const base = (language: string) => language.split("-")[0]?.toLowerCase();
    const voices = (this.speech?.getVoices() ?? []).filter(
      (voice) =>
        voice.localService &&
        base(tag(voice)) === base(this.language) &&
        !NOVELTY.test(voice.voiceURI),
    );
    // Safari calls every voice the default.
    const defaults = voices.filter((voice) => voice.default);
    return (
      (defaults.length === 1 ? defaults[0] : undefined) ??
      voices.find((voice) => navigator.languages.includes(tag(voice))) ??
      voices[0]
    );
  }
}

/** Android writes "en_GB". */
function tag({ lang }: SpeechSynthesisVoice): string {
  return lang.replace("_", "-");
}
