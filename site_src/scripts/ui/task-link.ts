/** The way back to a task. Its own fragment rides in the address of each thing that it asks for. */

import { findAll } from "./dom";

const OPTION = /&(?:amp;)?task=([^&]*)/;

export function withTask(address: string, task: string): string {
  return `${address}&${new URLSearchParams({ task })}`;
}

/** For a page whose addresses are not lists of options. */
export function splitTask(fragment: string): { rest: string; task: string | undefined } {
  const task = new URLSearchParams(OPTION.exec(fragment)?.[0].replace("amp;", "")).get("task");
  return { rest: fragment.replace(OPTION, ""), task: task || undefined };
}

/** Aims each `[data-to-task]`. Where there is a task, CSS shows it in place of the usual way up. */
export function leadBackToTask(root: HTMLElement, task: string | undefined): void {
  root.toggleAttribute("data-in-task", task !== undefined);
  for (const link of findAll<HTMLAnchorElement>(root, "[data-to-task]")) link.hash = task ?? "";
}
