/** The letter keys that ask about the game while the board has focus. access/keys.html lists them. */

import { mountDialog } from "../ui/dialog";
import { action, find } from "../ui/dom";
import { choiceWords, lineWords, scoreWords, sideWords } from "../words/answers";
import { other, sentences } from "../words/names";
import { landingWords, signWords, storyWords } from "../words/story";
import { t } from "../words/translate";
import type { BoardState } from "./board-state";
import type { Narrator } from "./narrator";

type View = NonNullable<BoardState["view"]>;
type Question = (boardState: BoardState, view: View, point: string) => string;

/** Between two friends, "my" pieces are those of whoever is to move. */
function me({ seating, scene }: View) {
  return seating.people[seating.near].subject ? scene.turn : seating.near;
}

const QUESTIONS: Record<string, Question> = {
  r: (_, { scene, seating }) => storyWords(scene.events, seating) || t("There is no last move."),
  p: (_, view) => sideWords(me(view), view.points, view.scene, view.seating),
  o: (_, view) => sideWords(other(me(view)), view.points, view.scene, view.seating),
  m: ({ table: { stage, taps } }) =>
    stage && taps ? choiceWords(stage, taps) : t("There is no move to make now."),
  l: (boardState, view, point) =>
    view.seating.noun === "seed"
      ? landing(boardState, view, point)
      : sentences(
          ...boardState
            .linesThrough(point)
            .map((line) => lineWords(line, view.scene, view.seating)),
        ),
  s: ({ table, signs }, { scene, seating }) =>
    sentences(
      !table.board.firstMillWins && scoreWords(scene, seating),
      table.status.element.textContent,
      signWords(signs, seating),
    ),
};

function landing({ table }: BoardState, { seating }: View, pit: string): string {
  if (!table.taps) return t("There is no move to make now.");
  const preview = table.taps.previews[pit];
  if (!preview) return t("That pit is empty.");
  if (table.helperMode === "guess") return t("Guess first! Pick a pit, then where it will land.");
  return landingWords(preview, seating);
}

/** A keyboard of another script types no R, so there the key in R's place stands for it. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (key === "؟" || key === "？") return "?";
  // "Process" is a key that an input method has taken, as for Chinese, Japanese or Korean.
  const isOtherScript = key === "Process" || /[^\p{ASCII}\p{Script=Latin}]/u.test(key);
  return (isOtherScript ? code.replace("Key", "") : key).toLowerCase();
}

export function mountKeys(boardState: BoardState, narrator: Narrator): void {
  const { root, board, status } = boardState.table;
  const help = mountDialog(root, "[data-keys]");
  const [tip, answer] = [find(root, "[data-key-tip]"), find(root, "[data-key-answer]")];
  find(root, "[data-table]").append(answer, tip);
  board.element.setAttribute("aria-describedby", find(root, "#board-keys").id);

  const show = (words: string) => {
    answer.textContent = words;
  };
  status.saying.watch(({ words }) => words && show(""));
  board.element.addEventListener("focusout", () => {
    show("");
    tip.removeAttribute("data-shown");
  });
  board.element.addEventListener("focusin", ({ target }) => {
    const point = target as HTMLElement;
    find(tip, "b").textContent = point.dataset.point ?? "";
    tip.toggleAttribute("data-shown", point.matches(":focus-visible"));
  });
  board.element.addEventListener("pointerdown", () => tip.removeAttribute("data-shown"));
  board.element.addEventListener("keydown", (event) => {
    tip.toggleAttribute("data-shown", true);
    const key = keyOf(event);
    // Some keyboards type "?" with AltGr, which is reported as Ctrl and Alt together.
    if (key !== "?" && (event.ctrlKey || event.altKey || event.metaKey)) return;
    if (key === "escape") show("");
    if (key !== "?" && key !== "h" && !Object.hasOwn(QUESTIONS, key)) return;
    event.preventDefault();
    if (event.repeat) return;
    const hint = action(root, "hint");
    if (key === "?") help.showModal();
    else if (key === "h" && hint.offsetWidth > 0) hint.click();
    else {
      const words = ask(key, (event.target as HTMLElement).dataset.point ?? "");
      show(words);
      narrator.say(words);
    }
  });

  function ask(key: string, point: string): string {
    const { view } = boardState;
    if (!view) return t("One moment. The game is getting ready.");
    return QUESTIONS[key]?.(boardState, view, point) ?? t("There are no hints now.");
  }
}
