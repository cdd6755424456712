/** Sentences about a task's link. */

import type { TaskFault } from "../messages";
import { t } from "./translate";

export function taskFaultWords({ cause, thing }: TaskFault): string {
  switch (cause) {
    case "empty":
      return t("This link has no task in it.");
    case "unknown_thing":
      return t("This task asks for “%(thing)s”, which is not here. Its link may be cut short.", {
        thing,
      });
    case "too_many":
      return t("A task can have six things, and only one of them can be an extra.");
  }
}
