/** A player's unfinished games: each can be taken up again, or thrown away. */

import type { ListedMatch } from "../../messages";
import { variantName } from "../../table/variant-name";
import { closeDialogs, mountDialog, Question } from "../../ui/dialog";
import { action, find, findAll, onAction } from "../../ui/dom";
import { t, tn } from "../../words/translate";
import { pictureOf, rulesPicture } from "./pictures";
import type { GameScreen } from "./screen";

/** With two buttons each, and the one that shows the rest, they make seven choices. */
const SHOWN_AT_FIRST = 3;

export class GameList {
  private readonly dialog: HTMLDialogElement;
  private readonly throwAway: Question;
  private showsAll = false;

  constructor(private readonly screen: GameScreen) {
    this.dialog = mountDialog(screen.root, "[data-game-list]");
    this.throwAway = new Question(screen.root, "throw-away");
    onAction(this.dialog, "older-games", () => {
      this.showsAll = true;
      this.fold();
      findAll(this.dialog, '[data-action="resume"]')[SHOWN_AT_FIRST]?.focus();
    });
  }

  open(): void {
    this.showsAll = false;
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
    this.fold();
  }

  private fold(): void {
    const older = findAll(this.dialog, "li").slice(SHOWN_AT_FIRST);
    for (const row of older) row.hidden = !this.showsAll;
    find(this.dialog, "[data-older]").hidden = this.showsAll || older.length === 0;
  }

  private row(match: ListedMatch): Node {
    const { screen } = this;
    const template = find<HTMLTemplateElement>(this.dialog, "template");
    const row = document.importNode(template.content, true);
    const [name, details] = [screen.cast.name(match.opponent), this.detailsOf(match)];
    const words = `${name} · ${details}`;
    const [resume, discard] = [action(row, "resume"), action(row, "discard")];
    const isOpen = () => match.id === screen.view?.ref.id;
    resume.prepend(pictureOf(screen, match.opponent));
    find(resume, "b").textContent = name;
    find(resume, "small").textContent = details;
    find(resume, "[data-rules]").replaceWith(rulesPicture(screen, match.rules));
    if (isOpen()) resume.setAttribute("aria-current", "true");
    resume.addEventListener("click", () => {
      closeDialogs(screen.root);
      if (!isOpen()) screen.resume(match.id);
    });
    discard.setAttribute("aria-label", t("Throw away: %(game)s", { game: words }));
    const throwAway = async () => {
      // In turn, so that no answer of the computer's is on its way to bring the game back.
      if (isOpen()) await new Promise<void>((stopped) => screen.tasks.interrupt(() => stopped()));
      await screen.client.ask("discard", { id: match.id });
      if (isOpen()) screen.reopen();
      await this.refresh();
      find(this.dialog, "[data-close]").focus();
    };
    discard.addEventListener("click", () =>
      this.throwAway.ask(throwAway, pictureOf(screen, match.opponent), words),
    );
    return row;
  }

  private detailsOf({ rules, practice, by_link, turns }: ListedMatch): string {
    const { root, gameName } = this.screen;
    const details = [
      tn("%(n)s move", "%(n)s moves", turns),
      rules !== gameName && variantName(root, rules),
      by_link ? t("by link") : practice && t("practice"),
    ];
    return details.filter(Boolean).join(" · ");
  }
}
