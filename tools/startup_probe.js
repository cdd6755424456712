// Runs in each page that tools/startup.py opens, before the page's own scripts.

new MutationObserver((changes) => {
  for (const { target, attributeName } of changes) {
    if (!target.matches("[data-board]")) continue;
    if (target.dataset.state === "ready") window.answeredAt ??= performance.now();
    if (attributeName === "data-position" && window.tappedAt) window.movedAt ??= performance.now();
  }
}).observe(document, { subtree: true, attributeFilter: ["data-state", "data-position"] });

addEventListener("click", (event) => (window.tappedAt ??= event.timeStamp), true);

window.Worker = class extends Worker {
  constructor(...parameters) {
    super(...parameters);
    window.engineWorker = this;
  }
};

const saves = {};
let lastId = 1e6; // Well clear of the page's own requests.

function ask(request) {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    engineWorker.addEventListener("message", function listen({ data }) {
      if (data.id !== id || data.type === "working") return;
      engineWorker.removeEventListener("message", listen);
      if (data.type !== "reply") return reject(new Error(data.message));
      for (const { key, text } of data.reply.writes ?? []) {
        if (text === null) delete saves[key];
        else saves[key] = text;
      }
      resolve(data.reply);
    });
    engineWorker.postMessage({ type: "ask", id, request: { ...request, saves, now: Date.now() } });
  });
}

/** Tap marked points, as `pick` chooses, until they make a whole move. */
function chooseMove(steps, pick, soFar = "") {
  const { targets, moves, leads } = steps[soFar];
  const point = targets[pick(targets.length)];
  return moves[point] ?? chooseMove(steps, pick, leads[point]);
}

/** Play one whole game at random against Thinking, with a hint. Gives its number of moves. */
window.playGame = async (gameName, seed) => {
  let random = seed + 1;
  const pick = (count) => {
    random = (random * 48271) % 2147483647;
    return random % count;
  };
  const fresh = { id: `game${seed}`, seed };
  const link = { opponent: "thinking" };
  const opening = { game_name: gameName, link, fresh, first_move: null, shown: null };
  let view = (await ask({ op: "open_page", usual_rules: "", ...opening })).answer.screen;
  const next = async (op, move = "") => {
    const { answer } = await ask({ op, move, match: view.ref });
    view = answer.view ?? answer;
  };
  await next("hint");
  while (!view.ending) {
    if (view.computer_to_move) await next("answer");
    else await next("play", chooseMove(view.taps.stages, pick));
  }
  return view.moves.length;
};
