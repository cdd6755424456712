/** Takes in the progress of the frame that opened this tab, and goes on to what the child tapped. */

import { proposeFile } from "../../engine/progress-file";
import { hasPlayerChanged, isUndecided, slotOfPage } from "../../storage/slots";
import { action, find, onAction } from "../../ui/dom";
import { asByteString } from "../../ui/files";
import { receive } from "../../ui/handover";
import type { Place } from "../../ui/place";
import { describeAdditions } from "./additions";
import { LateEngine } from "./late-engine";
import { Players } from "./players";
import { askWhoIsPlaying } from "./who-is-playing";

export async function mountArrival(root: HTMLElement, place: Place): Promise<void> {
  const link = find<HTMLAnchorElement>(root, "[data-go-on]");
  const to = new URLSearchParams(place.fragment()).get("to") ?? "";
  // Anyone can write this page's address, so it leads nowhere but into the site.
  if (to.startsWith(new URL(".", place.address).href)) link.href = to;
  const goOn = () => location.replace(link.href);
  if (!window.opener) return goOn();

  const players = new Players(root);
  askWhoIsPlaying(players);
  await new Promise<void>((onKnown) =>
    players.watch(() => {
      if (hasPlayerChanged()) location.reload();
      else if (!isUndecided()) onKnown();
    }),
  );
  const details = find(root, "[data-details]");
  const say = (words: string) => details.replaceChildren(words);
  const client = new LateEngine(say).clientFor(slotOfPage);
  const [file] = await receive<string>(() => {});
  if (!file) return goOn();
  const data = asByteString(new TextEncoder().encode(file));
  const proposal = await proposeFile(client, data, say);
  if (!proposal) return;
  const accept = async () => (await proposal.accept()) && goOn();
  const { answer } = proposal;
  // Where children share, the frame's last player may not be the one who is here now.
  if (answer.total === 0 || !(players.isNamed || answer.picture)) return void accept();
  details.replaceChildren(...describeAdditions(answer, players.portraits));
  onAction(root, "yes", accept);
  action(root, "yes").hidden = false;
  action(root, "yes").focus();
}
