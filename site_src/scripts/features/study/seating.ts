/** Who sits at a study's board: the people of its match, or the names in its file. */

import type { Card, Side } from "../../messages";
import { FRIEND } from "../../table/cast";
import type { TableHost } from "../../table/host";
import type { Seating } from "../../words/names";
import { personInFile, shortened } from "../../words/names-in-files";

/** Letters. A match's seats show a name whole, and must leave the board its room. */
const LONGEST_ON_A_SEAT = 14;

export function seatingOf({ source, heading, near }: Card, { cast, table }: TableHost): Seating {
  const person = (side: Side) => personInFile(heading?.players[side - 1], side);
  const people =
    source && (source.opponent !== FRIEND || source.pictures)
      ? cast.seating(source.opponent, source.side, source.pictures).people
      : { 1: person(1), 2: person(2) };
  return { noun: table.noun, near, people };
}

/** For a match that is played on from a file, and for the score, which a long name would hide. */
export function withShortNames(seating: Seating): Seating {
  const person = (side: Side) => {
    const own = seating.people[side];
    return { ...own, name: shortened(own.name, LONGEST_ON_A_SEAT) };
  };
  return { ...seating, people: { 1: person(1), 2: person(2) } };
}
