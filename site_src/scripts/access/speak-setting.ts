/** Whether everything is read aloud unasked: the player's own choice, unless a link says. */

import { tab } from "../storage/areas";
import { Preference } from "../storage/preferences";
import type { Place } from "../ui/place";

const LINKED = "speak";
const OPTION = /(?:^|&(?:amp;)?)speak=(on|off)(?=&|$)/i;

const preference = new Preference("speak", ["off", "on"]);

/** The rest of a fragment, for a page whose addresses are not lists of options. */
export function withoutSpeakOption(fragment: string): string {
  return fragment.replace(OPTION, "").replace(/^&(amp;)?/, "");
}

export class SpeakSetting {
  /** A link's wish lasts as long as its tab, so it follows a child from a lesson to a game. */
  private linked: string | undefined;

  constructor(private readonly place: Place) {
    if (!place.embedded) this.linked = preference.read(tab.get(LINKED));
    this.followLink();
  }

  get value(): string {
    return this.linked ?? preference.value;
  }

  set value(choice: string) {
    preference.value = choice;
    this.linked = undefined;
    tab.set(LINKED, null);
  }

  followLink(): void {
    const wish = OPTION.exec(this.place.fragment())?.[1]?.toLowerCase();
    if (!wish) return;
    this.linked = wish;
    // A frame keeps its wish to itself: it may be only the link maker's preview.
    if (!this.place.embedded) tab.set(LINKED, wish);
  }
}
