import type { Heading, TreeData } from "../messages";

/** A game with its variations and comments, as Study and game files pass it between them. */
export interface Annotated {
  tree: TreeData;
  /** The names and tags of the file that it came from. */
  heading: Heading | undefined;
}
