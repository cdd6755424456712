/** What the class page says. */

import type {
  AddingReport,
  ClassView,
  GridRow,
  Operations,
  SheetHeadings,
  UnusedCode,
} from "../../messages";
import { taskFaultWords } from "../../words/tasks";
import { t, tn } from "../../words/translate";

export type ClassRefusal = NonNullable<Operations["name_class"]["reply"]>;

const MOST_LISTED = 40;

export function listOf(names: string[], most = MOST_LISTED): string {
  const shown = names.slice(0, most).join("\u00a0· ");
  const rest = names.length - most;
  return rest > 0 ? t("%(names)s, and %(n)s more", { names: shown, n: rest }) : shown;
}

export function outOf(done: number, all: number): string {
  return t("%(done)s of %(all)s", { done, all });
}

export function classTitle(name: string | undefined): string {
  return name || t("My class");
}

export function taskTitle({ tasks }: ClassView, fragment: string): string {
  const at = tasks.findIndex((task) => task.fragment === fragment);
  return tasks[at]?.title || t("Task %(n)s", { n: at + 1 });
}

export function sheetHeadings(view: ClassView): SheetHeadings {
  const tasks = view.tasks.map(({ fragment }) => [fragment, taskTitle(view, fragment)]);
  return {
    name: t("Name"),
    code: t("Code"),
    group: t("Class"),
    spellings: t("Other spellings"),
    counted: { lesson: t("Lessons"), set: t("Puzzle sets"), star: t("Stars") },
    tasks: Object.fromEntries(tasks),
  };
}

export function stateWords({ state, done }: GridRow, things: number): string {
  if (state === "no_code") return t("Not handed in");
  if (state === "old_code") return t("No new code");
  return things > 0 ? outOf(done, things) : t("Handed in");
}

export function playedAlreadyWords(pupils: number): string {
  return tn(
    "Play a game is ticked already for %(n)s pupil, and a code cannot show a second game. To see a new one, ask them to beat someone.",
    "Play a game is ticked already for %(n)s pupils, and a code cannot show a second game. To see a new one, ask them to beat someone.",
    pupils,
  );
}

export function refusalWords(refusal: ClassRefusal, mostRows: number): string {
  switch (refusal) {
    case "no_name":
      return t("Type a name first.");
    case "name_taken":
      return t("That name is taken already.");
    case "gone":
      return t("That was changed in another tab. Here is the class as it is now.");
    case "too_many_pupils":
      return t("A class can have %(n)s pupils. Nothing was added.", { n: count(mostRows) });
    case "not_a_list":
      return t("That file has no list of pupils. Save the sheet as CSV, then open it here.");
  }
}

export function tooLongWords(mostRows: number, largest: number): string {
  const limits = { rows: count(mostRows), size: largest / 1e6 };
  return t(
    "That is too long. The limit is %(rows)s rows or %(size)s MB. Nothing was added.",
    limits,
  );
}

export function additionWords(report: AddingReport) {
  const { enrolled, known, respelt, repeated, left_out, tasks } = report;
  const otherwise = listOf(respelt.map(({ written, name }) => `${written} → ${name}`));
  const twice = listOf(repeated.map(({ name, lines }) => `${name} ×${lines}`));
  const isNothing = enrolled + known.length + tasks === 0;
  return [
    isNothing && t("Nothing was added."),
    enrolled && tn("Added %(n)s pupil.", "Added %(n)s pupils.", enrolled),
    tasks && tn("Added %(n)s task.", "Added %(n)s tasks.", tasks),
    known.length && t("Merged with pupils you had already: %(names)s", { names: listOf(known) }),
    otherwise && t("Names that you merged before: %(names)s", { names: otherwise }),
    twice && t("Merged lines that have the same name: %(names)s", { names: twice }),
    twice && t("Two different pupils? Press Undo, and add an initial to one name."),
    left_out.length && t("Left out, as no name or code: %(lines)s", { lines: listOf(left_out, 5) }),
  ].filter((words) => typeof words === "string" && words !== "") as string[];
}

export function faultWords({ unused, task_faults }: AddingReport): string[] {
  const shown = unused.slice(0, MOST_LISTED).map(unusedWords);
  const rest = unused.length - shown.length;
  if (rest > 0) {
    shown.push(tn("%(n)s more code was not used.", "%(n)s more codes were not used.", rest));
  }
  return [...shown, ...new Set(task_faults.map(taskFaultWords))];
}

function unusedWords({ name, code, fault }: UnusedCode): string {
  if (!name) return t("The code %(code)s has no name beside it.", { code });
  const values = { name, code };
  switch (fault?.cause) {
    case "too_short":
    case "too_long":
    case "miscounted":
      return t("%(name)s: the code %(code)s has too few or too many signs.", values);
    case "newer":
      return t(
        "%(name)s: the code %(code)s is mistyped, or from a newer version of this site.",
        values,
      );
    default:
      return t("%(name)s: the code %(code)s is mistyped.", values);
  }
}

function count(n: number): string {
  return n.toLocaleString(document.documentElement.lang);
}
