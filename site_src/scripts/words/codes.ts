/** Sentences about progress codes. */

import type { CodeFault } from "../messages";
import { t } from "./translate";

export function codeFaultWords({ cause, sign }: CodeFault): string {
  switch (cause) {
    case "unknown_sign":
      return t("No code has “%(sign)s” in it. Look at your paper again.", { sign });
    case "too_short":
      return t("That is too short. Look at your paper again.");
    case "too_long":
      return t("That is too long. Look at your paper again.");
    case "miscounted":
      return t("One letter or number is missing, or there is one too many.");
    case "newer":
      return t("That code is mistyped, or is from a newer version of this site.");
    case "mistyped":
      return t("That code is not quite right. Check each letter and number.");
  }
}
