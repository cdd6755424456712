/** Where a screen is mounted. Screens ask this, and never read `location` themselves. */

export interface Place {
  /** The page's own address, without its fragment. */
  readonly address: string;
  readonly embedded: boolean;
  fragment(): string;
  /** What `replace` left with this address. It outlasts a reload. */
  state(): unknown;
  replace(state: unknown, fragment: string): void;
  /** Hears of a new fragment, as when a link to this same page is opened. */
  watch(listener: () => void): void;
}

export function wholeAddress(place: Place): string {
  return `${place.address}#${place.fragment()}`.replace(/#$/, "");
}

export function browserPlace(): Place {
  const address = location.href.replace(/#.*/, "");
  return {
    address,
    embedded: window.parent !== window,
    fragment: () => location.hash.slice(1),
    state: () => history.state,
    replace(state, fragment) {
      try {
        history.replaceState(state, "", fragment ? `#${fragment}` : address);
      } catch {
        // A sandbox may forbid this. A reload then finds the match by its link.
      }
    },
    watch: (listener) => addEventListener("hashchange", listener),
  };
}
