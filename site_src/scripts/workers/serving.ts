/** Answers a request from the offline copy, or else from the host. */

import { responseOf } from "../runtime/supply/cache-store";
import { spellingsOf } from "./pack";
import { packs, patience, root, store, supplier } from "./release";

export async function respond(request: Request, path: string): Promise<Response> {
  if (path.startsWith("runtime/")) {
    const { url } = request;
    const inHand = await supplier.inHand(url);
    return inHand ? responseOf(url, inHand) : ((await store.find(url)) ?? fetch(request));
  }
  if (!(await packs.isAnyStored())) return fetch(request);
  const [exact, page, folder] = spellingsOf(path);
  const file = (await packs.find(exact)) ?? (await packs.find(page));
  if (file) return new Response(file, { headers: { "Content-Type": file.type } });
  if (await packs.find(folder)) return Response.redirect(`${root}${path}/`);
  const instead = request.mode === "navigate" && (await packs.inAnyLanguage(path));
  if (!instead) return fetch(request);
  // The page in a language that is stored is better than no page, or than the host's apology.
  return (await fetchIfHostIsWell(request)) ?? Response.redirect(root + instead);
}

async function fetchIfHostIsWell(request: Request): Promise<Response | undefined> {
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, patience / 3));
  const response = await Promise.race([fetch(request), silence]).catch(() => undefined);
  return response && response.status < 500 ? response : undefined;
}
