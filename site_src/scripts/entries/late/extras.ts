/** Wires in what a game screen does not need to draw its board. It arrives after the first paint. */

import { mountAccess } from "../../access/mount";
import { mountCareful } from "../../features/careful/careful";
import { Editor } from "../../features/editor/editor";
import { mountFaceToFace } from "../../features/face-to-face/mount";
import { mountUndoRequest } from "../../features/face-to-face/undo-request";
import { LookBackScreen } from "../../features/look-back/screen";
import { mountCelebration } from "../../features/match/celebration";
import { mountEnding } from "../../features/match/ending";
import { watchFirstGame } from "../../features/match/first-game";
import { GameList } from "../../features/match/game-list";
import { More } from "../../features/match/more";
import type { Extras } from "../../features/match/mount";
import { mountNewGame } from "../../features/match/new-game";
import { openingScene } from "../../features/match/page-data";
import type { GameScreen } from "../../features/match/screen";
import { mountStopping } from "../../features/match/stopping";
import { mountTallies } from "../../features/match/tallies";
import { mountVariants } from "../../features/match/variants";
import { mountWhiteboard } from "../../features/match/whiteboard";
import { leadGameOutOfFrame } from "../../features/own-tab/screens";
import { mountPlayersOnScreen } from "../../features/players/players";
import { mountProgressFile } from "../../features/players/progress-file";
import { OpenGameDialog } from "../../features/sharing/open-game";
import { Sharing } from "../../features/sharing/share";
import { Studies } from "../../features/study/studies";
import { mountOwnPictures } from "../../table/own-pictures";
import { mountPlayOn } from "../../table/play-on";
import { mountTapAnswers } from "../../table/tap-answers";
import { closeDialogs } from "../../ui/dialog";
import { action, onAction } from "../../ui/dom";

export function mountExtras(screen: GameScreen): Extras {
  const { root, client, controller } = screen;
  const more = new More(screen);
  const newGame = mountNewGame(screen);
  const gameList = new GameList(screen);
  const onRestored = () => screen.catchUp();
  mountPlayersOnScreen(root, client, onRestored);
  mountProgressFile(root, client, onRestored);
  mountCelebration(screen);
  mountEnding(screen);
  mountTallies(screen);
  mountStopping(screen);
  mountVariants(screen);
  mountWhiteboard(screen.table);
  mountTapAnswers(screen.table, {
    isFirstGame: watchFirstGame(screen),
    isComputersTurn: () => Boolean(screen.view?.computer_to_move),
  });
  controller.approve = mountCareful(screen, (move) => controller.play(move, true));
  controller.approveUndo = mountUndoRequest(screen);
  mountFaceToFace(screen, (choices) => screen.choose(choices));
  mountOwnPictures(screen, () => screen.presenter.reseat());

  const playOn = mountPlayOn(screen);
  const lookBack = new LookBackScreen(screen);
  const sharing = new Sharing(screen, (view) => studies.annotated(view));
  const studies: Studies = new Studies(screen, {
    playOn,
    lookBack: () => lookBack.open(),
    wayToLookBack: (matchId) => lookBack.wayTo(matchId),
    share: (link, game, seating) => sharing.openStudy(link, game, seating),
    reseat: () => screen.presenter.reseat(),
  });
  const opening = () => openingScene(screen.pageData, screen.rules);
  const editor = new Editor(screen, opening, {
    play: playOn,
    study: (line) => studies.openLine(line),
    share: (link) => sharing.openBoard(link),
  });
  const openGame = new OpenGameDialog(screen, {
    study: (game) => studies.openFile(game),
    playOn: (game) => studies.playOnFile(game),
    lookBack: (game) => studies.lookBackAtFile(game),
    takeElsewhere: (game) => studies.sendFile(game, game.game_name, game.link),
  });

  onAction(root, "games", () => gameList.open());
  // docs/links.md offers this to programs, so it holds for a button that is added later too.
  root.addEventListener("click", ({ target }) => {
    const opener = (target as Element).closest<HTMLElement>('[data-action="look-back"]');
    if (opener) lookBack.open(opener);
  });
  onAction(root, "review", () => {
    const { match, ply } = lookBack;
    lookBack.close();
    studies.openMatch({ match, ply, opener: action(root, "look-back") });
  });
  onAction(root, "more-after", () => more.open());
  const leavingDialogs = {
    again: () => screen.rematch("play_again"),
    "next-opponent": () => screen.rematch("play_next"),
    "undo-ending": () => controller.undo(),
    "new-after": newGame,
    "send-ending": () => sharing.open(),
    share: () => sharing.open(),
    "open-game": () => openGame.open(),
    "study-game": () => studies.openMatch(),
    "set-up": () => editor.open(),
  };
  for (const [name, act] of Object.entries(leavingDialogs)) {
    onAction(root, name, () => {
      closeDialogs(root);
      act();
    });
  }
  leadGameOutOfFrame(screen);
  mountAccess(screen.table, screen.place);
  return { new: newGame, more: () => more.open(), "make-room": () => gameList.open() };
}
