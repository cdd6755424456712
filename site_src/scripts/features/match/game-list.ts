/** A player's unfinished games: each can be taken up again, or thrown away. */

import type { ListedMatch } from "../../messages";
import { variantName } from "../../table/variant-name";
import { mountDialog, Question } from "../../ui/dialog";
import { action, find, make } from "../../ui/dom";
import { sentences } from "../../words/names";
import { t, tn } from "../../words/translate";
import type { GameScreen } from "./screen";

export class GameList {
  private readonly dialog: HTMLDialogElement;
  private readonly throwAway: Question;

  constructor(private readonly screen: GameScreen) {
    this.dialog = mountDialog(screen.root, "[data-game-list]");
    this.throwAway = new Question(screen.root, "throw-away");
  }

  open(): void {
    this.show([], t("One moment…"));
    this.dialog.showModal();
    void this.refresh();
  }

  private async refresh(): Promise<void> {
    const { client, gameName } = this.screen;
    const matches = (await client.ask("list_matches", { game_name: gameName })) ?? [];
    this.show(matches, matches.length > 0 ? "" : t("You have no game to finish."));
  }

  private show(matches: ListedMatch[], news: string): void {
    find(this.dialog, "ul").replaceChildren(...matches.map((match) => this.row(match)));
    find(this.dialog, "[data-news]").textContent = news;
  }

  private row(match: ListedMatch): Node {
    const { screen } = this;
    const template = find<HTMLTemplateElement>(this.dialog, "template");
    const row = document.importNode(template.content, true);
    const words = this.wordsOf(match);
    const [resume, discard] = [action(row, "resume"), action(row, "discard")];
    const isOpen = () => match.id === screen.view?.ref.id;
    resume.append(screen.cast.character(match.opponent).emblem ?? "", make("span", "", words));
    if (isOpen()) resume.setAttribute("aria-current", "true");
    resume.addEventListener("click", () => {
      for (const dialog of screen.root.querySelectorAll("dialog")) dialog.close();
      if (!isOpen()) screen.resume(match.id);
    });
    discard.setAttribute("aria-label", t("Throw away: %(game)s", { game: words }));
    discard.addEventListener("click", () =>
      this.throwAway.ask(async () => {
        // In turn, so that no answer of the computer's is on its way to bring the game back.
        if (isOpen()) await new Promise<void>((stopped) => screen.tasks.interrupt(() => stopped()));
        await screen.client.ask("discard", { id: match.id });
        if (isOpen()) screen.reopen();
        await this.refresh();
        find(this.dialog, "[data-close]").focus();
      }, words),
    );
    return row;
  }

  private wordsOf({ rules, opponent, practice, by_link, turns }: ListedMatch): string {
    const { root, gameName, cast } = this.screen;
    const variant = rules !== gameName && variantName(root, rules);
    return sentences(
      variant && t("%(variant)s:", { variant }),
      cast.name(opponent),
      by_link ? t("by link") : practice && t("practice"),
      tn("(%(n)s move)", "(%(n)s moves)", turns),
    );
  }
}
