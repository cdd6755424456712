import { notes } from "./player-storage";

/** A remembered choice. Anything unknown in storage reads as the first option. */
export class Preference<Option extends string> {
  constructor(
    private readonly name: string,
    private readonly options: readonly Option[],
  ) {}

  /** The option that this text names, if any. */
  read(text: string | null | undefined): Option | undefined {
    return this.options.find((option) => option === text);
  }

  get value(): Option {
    return this.read(notes.get(`prefer:${this.name}`)) ?? (this.options[0] as Option);
  }

  set value(option: string) {
    notes.set(`prefer:${this.name}`, option);
  }
}

export const soundPreference = new Preference("sound", ["off", "on"]);
export const helperPreference = new Preference("helper", ["show", "guess", "off"]);
