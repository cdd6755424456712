import { findAll } from "../ui/dom";

/** A rule set's title, as the choice between them words it. */
export function variantName(root: HTMLElement, rules: string): string {
  const inputs = findAll<HTMLInputElement>(root, ".variants input");
  const input = inputs.find(({ value }) => value === rules);
  return input?.parentElement?.querySelector("b")?.textContent ?? "";
}
