/** The supplier's own script, for a page that has no service worker to ask. */

import type { Order, Report } from "../messages";
import { CacheStore } from "./cache-store";
import { DatabaseStore } from "./database-store";
import type { Store } from "./store";
import { Supplier } from "./supplier";

let supplier: Supplier | undefined;

function storeFor(root: string | null): Store | undefined {
  if (root === null) return undefined;
  return "caches" in globalThis ? new CacheStore(root) : new DatabaseStore();
}

export function supply(order: Order, root: string | null): Promise<Report> {
  supplier ??= new Supplier(storeFor(root));
  return supplier.report(order);
}
