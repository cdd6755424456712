/** Asks for a player's progress file, and takes one in. It holds their saves and their studies. */

import type { Restored } from "../messages";
import { notes } from "../storage/player-storage";
import type { Profile } from "../storage/profiles";
import { isShared } from "../storage/slots";
import { keptStudies, writesOf } from "../storage/studies";
import { noRoomWords } from "../words/problems";
import type { EngineClient, Proposal } from "./client";

type Say = (words: string) => void;

/** Children who share a device share its downloads too. The picture tells whose a file is. */
export async function askForFile(client: EngineClient, player: Profile | undefined, say?: Say) {
  const picture = (isShared() && player?.picture) || null;
  return {
    picture,
    text: await client.ask("backup", { picture, studies: keptStudies() }, { say }),
  };
}

export async function proposeFile(
  client: EngineClient,
  data: string,
  say: Say,
): Promise<Proposal<Restored> | undefined> {
  const studies = keptStudies();
  const proposal = await client.propose(
    "restore",
    { data, studies, ...client.saves.room },
    { say },
  );
  if (!proposal) return undefined;
  const accept = async () => {
    const isStale = JSON.stringify(keptStudies()) !== JSON.stringify(studies);
    if (isStale) return (await proposeFile(client, data, say))?.accept();
    const writes = proposal.answer.to_store.flatMap(writesOf);
    const undoing = writes.map(({ key }) => ({ key, text: notes.get(key) }));
    if (notes.writeWhole(writes) === "full") return void say(noRoomWords());
    const restored = await proposal.accept();
    if (!restored) notes.write(undoing);
    return restored;
  };
  return { answer: proposal.answer, accept };
}
