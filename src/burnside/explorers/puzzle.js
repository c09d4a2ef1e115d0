// The puzzle. Places are the board's cells and then the pile's. A solution is a word, with a letter for each
// cell that says which tile lies there and which way up.

const size = model.cells.length;
const solutions = new Map(
  Object.entries(model.solutions).flatMap(([met, words]) =>
    range(words.length / size).map((index) => [words.substr(index * size, size), met])
  ),
);
const tiles = model.tiles.map((tile) => ({ ...tile, turns: 0 }));
let lying; // for each place, its tile or null
let held; // the tile that the buttons act on: the last one picked or moved
let isLifted; // whether it has just been picked, so that picking another tile swaps the two
let trophies; // solutions that the reader has found, each of which met a new challenge
const work = keeper(snapshot, restore);
const isAchieved = (challenge) => trophies.some((word) => solutions.get(word)[challenge] === "1");
const OPENING = ["Fill the board so that touching edges match.", "Pick a tile and then a cell, or drag it. Pick it again to turn it."];

mount(
  `<div class="bx-paper bx-play">
    <div class="bx-board" role="group" aria-label="Board"></div>
    <div class="bx-pile" role="group" aria-label="Pile"></div>
  </div>
  <div class="bx-group">
    <button type="button" data-do="turn">Turn tile</button>
    <button type="button" data-do="takeOff">Take off</button>
    <button type="button" data-do="hint">Hint</button>
    <button type="button" data-do="clear">Clear board</button>
  </div>
  <div class="bx-status" role="status"></div>
  <div class="bx-challenges" role="list" aria-label="Challenges"></div>
  <div class="bx-help">To swap two tiles, pick one and then the other. To drag with a finger, pick the tile first, or start
    sideways. <span class="bx-keys">Keys: Tab to the board or the pile, arrows to move, Enter to pick, turn, place or swap, Escape to let go,
    Delete to take off, Ctrl+Z to undo.</span></div>`,
  { reset, turn, takeOff, hint, clear, escape, undo: work.undo },
);

const board = find(".bx-board"), pile = find(".bx-pile");
const [columns, rows] = [0, 1].map((part) => 1 + Math.max(...model.cells.map((cell) => cell[part])));
board.style.cssText = `--bx-columns:${columns};--bx-rows:${rows}`;
pile.style.cssText = `--bx-columns:${Math.ceil(Math.sqrt(size))};--bx-half:${Math.ceil(size / 2)}`;

const places = range(2 * size).map((place) => {
  const spot = button({ class: "bx-place" });
  if (place < size) spot.style.gridArea = `${model.cells[place][1] + 1} / ${model.cells[place][0] + 1}`;
  draggable(spot, { move: (drag) => carry(place, drag), drop: (under) => drop(place, under) });
  spot.addEventListener("click", () => pick(place));
  spot.addEventListener("keydown", (event) => {
    if (!["Delete", "Backspace"].includes(event.key) || !lying[place]) return;
    held = lying[place];
    takeOff();
  });
  (place < size ? board : pile).append(spot);
  return spot;
});
rove(board);
rove(pile);

const colorOf = (tile, side) => tile.colors[(side + 4 - tile.turns) % 4];
const letterAt = (cell) => lying[cell]?.letters[lying[cell].turns];
const nameOf = (place) =>
  place < size ? `row ${model.cells[place][1] + 1}, column ${model.cells[place][0] + 1}` : `pile ${place - size + 1}`;
const described = (tile) => `${range(4).map((side) => colorOf(tile, side)).join(", ")} clockwise from the top`;

function move(tile, place) {
  lying[lying.indexOf(tile)] = lying[place];
  lying[place] = held = tile;
  isLifted = false;
}

function put(tile, place) {
  const from = lying.indexOf(tile), isSwap = lying[place] && place !== from;
  move(tile, place);
  if (isSwap) update(`Swapped ${nameOf(from)} and ${nameOf(place)}.`);
  else update(place < size ? `Placed in ${nameOf(place)}.` : "Back in the pile.");
}

function pick(place) {
  settle();
  if (!lying[place]) return held ? put(held, place) : update("Pick a tile first.");
  if (lying[place] === held) return turn();
  if (isLifted && (place < size || lying.indexOf(held) < size)) return put(held, place);
  [held, isLifted] = [lying[place], true];
  update(`Picked: ${described(held)}.`, "Pick a place to move or swap it, or pick it again to turn it.");
}

function escape() {
  settle();
  [held, isLifted] = [null, false];
  update("No tile is picked.");
}

function carry(place, { x, y }) {
  settle();
  if (!lying[place]) return;
  places[place].classList.add("bx-carried");
  places[place].firstChild.style.translate = `${x}px ${y}px`;
}

function drop(place, under) {
  if (!lying[place]) return;
  places[place].classList.remove("bx-carried");
  places[place].firstChild.style.translate = "";
  if (!under) return;
  const target = places.findIndex((spot) => under.includes(spot));
  put(lying[place], target < 0 ? place : target);
}

function turn() {
  settle();
  if (!held) return update("Pick a tile first.");
  held.turns = (held.turns + 1) % 4;
  isLifted &&= lying.indexOf(held) >= size; // a tile that is turned on the board is meant to stay there
  update(`Turned: ${described(held)}.`);
  const svg = places[lying.indexOf(held)].firstChild;
  animate(180, (t) => svg.style.transform = t < 1 ? `rotate(${90 * t - 90}deg)` : "");
}

function takeOff() {
  if (!held || lying.indexOf(held) >= size) return update("Pick a tile on the board first.");
  const home = size + tiles.indexOf(held);
  put(held, lying[home] ? lying.indexOf(null, size) : home);
}

// Take one step toward the solution that keeps most of the board, and of those, meets most new challenges.
function hint() {
  settle();
  if (!solutions.size) return update("This puzzle has no solution.");
  const now = range(size).map(letterAt), placed = now.filter(Boolean).length;
  const kept = (word) => now.filter((letter, cell) => letter === word[cell]).length;
  const fresh = (met) => [...met].filter((bit, index) => bit === "1" && !isAchieved(index)).length;
  const [, goal] = [...solutions]
    .map(([word, met]) => [kept(word) * (met.length + 1) + fresh(met), word])
    .reduce((best, next) => next[0] > best[0] ? next : best);
  const misplaced = now.findIndex((letter, cell) => letter && letter !== goal[cell]);
  if (misplaced >= 0) {
    held = lying[misplaced];
    takeOff();
    return update("No solution has all those tiles as they lay.", `The one in ${nameOf(misplaced)} is back in the pile.`);
  }
  if (placed === size) return update();
  const cell = now.indexOf(undefined), ways = [...solutions.keys()].filter((word) => kept(word) === placed).length;
  const tile = lying.slice(size).find((one) => one?.letters.includes(goal[cell]));
  tile.turns = tile.letters.indexOf(goal[cell]);
  move(tile, cell);
  update(`There ${ways === 1 ? "was" : "were"} ${several(ways, "way")} to finish.`, `Here is a tile for ${nameOf(cell)}.`);
}

function clear() {
  settle();
  restore({ trophies });
}

function reset() {
  settle();
  restore({});
}

// Solutions are saved rather than ticks, so that the ticks stay true if the challenges change.
function snapshot() {
  return { places: tiles.map((tile) => lying.indexOf(tile)), turns: tiles.map((tile) => tile.turns), trophies };
}

function restore(saved, news) {
  const where = listIn(saved.places);
  const isSound = where.length === size && new Set(where).size === size &&
    where.every((place) => Number.isInteger(place) && place in places);
  lying = places.map(() => null);
  tiles.forEach((tile, index) => {
    lying[isSound ? where[index] : size + index] = tile;
    tile.turns = range(4).find((turns) => turns === listIn(saved.turns)[index]) ?? 0;
  });
  trophies = listIn(saved.trophies).filter((word) => solutions.has(word));
  [held, isLifted] = [null, false];
  update(...(news ? [news] : OPENING));
}

function updateChallenges(met) {
  const entries = model.challenges.map((words, index) => {
    let state = isAchieved(index) ? "met earlier" : "not met";
    if (met?.[index] === "1") state = "met";
    const ways = sum(Object.entries(model.solutions).map(([bits, all]) => bits[index] * all.length / size));
    return make(
      "div",
      { role: "listitem", "data-state": state },
      make("span", { role: "img", "aria-label": state }, isAchieved(index) ? "✓" : ""),
      make("span", {}, words),
      make("small", {}, `${state === "met earlier" ? "met earlier · " : ""}${number(ways)} of ${several(solutions.size, "solution")}`),
    );
  });
  find(".bx-challenges").replaceChildren(...entries);
}

function update(news, more) {
  const clashes = model.joints.filter(([cell, side, other, facing]) =>
    lying[cell] && lying[other] && colorOf(lying[cell], side) !== colorOf(lying[other], facing)
  );
  places.forEach((spot, place) => {
    const tile = lying[place], marks = clashes.filter(([cell]) => cell === place);
    const isClashing = clashes.some(([cell, , other]) => place === cell || place === other);
    spot.innerHTML = tile ? picture(`<g transform="rotate(${90 * tile.turns})">${tile.picture}</g>`, 50) : "";
    spot.append(...marks.map(([, side]) => make("i", { class: `bx-clash bx-side-${side}` }, "✕")));
    spot.setAttribute("aria-label", `${nameOf(place)}: ${tile ? described(tile) : "empty"}${isClashing ? ", mismatched" : ""}`);
    press(spot, tile !== null && tile === held);
    spot.classList.toggle("bx-lifted", isLifted && tile === held);
  });

  const word = range(size).map(letterAt).join(""), met = solutions.get(word);
  if ([...met ?? ""].some((bit, index) => bit === "1" && !isAchieved(index))) trophies = [...trophies, word];
  work.record();
  board.classList.toggle("bx-solved", met !== undefined);
  updateChallenges(met);
  if (met === undefined) {
    const faults = clashes.length === 1 ? "1 edge does" : `${clashes.length} edges do`;
    const left = lying.slice(size).filter(Boolean).length;
    return say(news, more, clashes.length && `${faults} not match.`, left && left < size && `${several(left, "tile")} to place.`);
  }
  const meets = model.challenges.filter((_, index) => met[index] === "1");
  say(
    "Solved!",
    `That is one of ${several(solutions.size, "solution")}.`,
    met && `It meets ${meets.length} of the ${several(met.length, "challenge")}.`,
  );
}

work.start();
