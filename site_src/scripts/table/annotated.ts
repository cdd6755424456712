import type { Heading, TreeData } from "../messages";

/** A game with its variations and comments, as Study and game files pass it between them. */
export interface Annotated {
  tree: TreeData;
  /** How many moves of its main line are the game's own, if some were only tried. */
  played?: number | null;
  /** The names and tags of the file that it came from. */
  heading: Heading | undefined;
}
