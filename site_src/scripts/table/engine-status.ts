/** The engine's download as the player sees it: real progress, or a failure and its remedy. */

import type { Engine, EngineStatus } from "../runtime/engine";
import { failureWords } from "../runtime/failure-words";
import { action, find } from "../ui/dom";
import { t } from "../words/translate";

export function showEngineStatus(root: HTMLElement, engine: Engine, address: string): void {
  const loading = find(root, "[data-loading]");
  const failure = find(root, "[data-failure]");
  action(failure, "retry").addEventListener("click", () => engine.retry());

  engine.watch((status: EngineStatus) => {
    loading.hidden = status.phase !== "loading";
    failure.hidden = status.phase !== "failed";
    if (status.phase === "loading") {
      const percent = Math.round(status.fraction * 100);
      find(loading, "span").textContent = t("Getting ready: %(percent)s%%", { percent });
      find<HTMLProgressElement>(loading, "progress").value = status.fraction;
    } else if (status.phase === "failed") {
      const { cause } = status;
      failure.dataset.cause = cause;
      root.toggleAttribute("data-sandboxed", cause === "sandboxed");
      find(failure, "[role=alert]").textContent = failureWords(cause);
      action(failure, "retry").hidden = ["sandboxed", "too_old", "no_webassembly"].includes(cause);
      Object.assign(find(failure, "[data-address]"), {
        hidden: cause !== "sandboxed",
        textContent: address,
      });
    }
  });
}
