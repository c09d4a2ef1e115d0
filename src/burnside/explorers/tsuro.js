// The Tsuro tile. A finished tile is a word, with a digit for each port's partner.

const SYMMETRY = {
  1: "No turn but the identity fixes it, so it can lie four ways.",
  2: "A half turn fixes it, so it can lie only two ways.",
  4: "Every turn fixes it, so it can lie only one way.",
};
const SIDES = ["top", "right", "bottom", "left"];
const START = "Pick a port and then another, or drag from one to the other.";
const REMOVE = "To remove a path, pick one of its ends.";

let partners, held; // each port's partner or null, and the port that waits for one
let found; // the numbers of the tiles built so far
const work = keeper(snapshot, restore);

mount(
  `<div class="bx-columns">
    <div class="bx-stack">
      <div class="bx-paper bx-desk">
        <div class="bx-bench" role="group" aria-label="Ports"><div class="bx-tile"></div></div>
      </div>
      <div class="bx-group">
        <button type="button" data-do="clear" class="bx-main">New tile</button>
        <button type="button" data-do="turn">Turn</button>
        <button type="button" data-do="flip">Flip</button>
      </div>
    </div>
    <div class="bx-stack">
      <div class="bx-paper bx-ways" aria-hidden="true"></div>
      <div class="bx-paper bx-box" role="group" aria-label="All the tiles"></div>
    </div>
  </div>
  <div class="bx-status" role="status"></div>
  <div class="bx-help"><b class="bx-found"></b> ${REMOVE} <span class="bx-keys">Keys: Tab to the ports or the sheet, arrows to move,
    Enter to pick, Escape to drop a picked port, Ctrl+Z to undo.</span></div>`,
  { reset, clear, turn, flip, escape, undo: work.undo },
);

const bench = find(".bx-bench");
const ports = model.ports.map(([x, y], port) => {
  const knob = button({ class: "bx-port", style: `left:${50 + x}%;top:${50 + y}%` }, make("span", {}, port));
  draggable(knob, { move: (drag) => stretch(port, drag.event), drop: (under) => drop(port, under) });
  knob.addEventListener("click", () => pick(port));
  return knob;
});
const sheet = model.tiles.map((tile, index) =>
  button({ html: picture(tile.picture), onclick: () => lay(tile.turns[0]) }, make("span", {}, index + 1))
);
bench.append(...ports);
find(".bx-box").append(...sheet);
rove(bench);
rove(find(".bx-box"));

const turned = (tile, steps) => `<g transform="rotate(${90 * steps})">${tile.picture}</g>`;

// Which tile a word is, and by how many quarter turns. An unfinished word is none.
function identify(word = partners.join("")) {
  const index = model.tiles.findIndex((tile) => tile.turns.includes(word));
  const tile = model.tiles[index];
  return tile && { tile, index, steps: tile.turns.indexOf(word) };
}

function part(port) {
  if (partners[port] !== null) partners[partners[port]] = partners[port] = null;
}

function join(a, b) {
  [a, b].forEach(part);
  [partners[a], partners[b], held] = [b, a, null];
  const made = identify(), isNew = made && !found.has(made.index);
  if (made) found.add(made.index);
  update(made ? (isNew ? "That is a new one." : "You have built it before.") : `Port ${a} is joined to port ${b}.`);
}

function pick(port) {
  settle();
  if (held !== null && held !== port) return join(held, port);
  held = held === port ? null : port;
  const removed = partners[port] === null ? "" : `, and its path to port ${partners[port]} is removed`;
  part(port);
  update(held === null ? "No port is picked." : `Port ${port} is picked${removed}.`);
}

function escape() {
  if (held !== null) pick(held);
}

function stretch(port, { clientX, clientY }) {
  settle();
  const box = bench.getBoundingClientRect(), [x, y] = model.ports[port];
  const end = [(clientX - box.x) / box.width, (clientY - box.y) / box.height].map((share) => 100 * share - 50);
  find(".bx-thread").setAttribute("d", `M${x} ${y}L${end}`);
}

function drop(port, under) {
  const other = ports.findIndex((knob) => under?.includes(knob));
  if (other >= 0 && other !== port) join(port, other);
  else find(".bx-thread").removeAttribute("d");
}

function lay(word) {
  settle();
  [partners, held] = [[...word].map(Number), null];
  update();
}

function move(pose, next) {
  settle();
  const now = identify(), tile = find(".bx-tile");
  animate(450, (t) => tile.style.transform = t < 1 ? pose(t) : "", () => lay(next(now)));
}

function turn() {
  move((t) => `rotate(${90 * t}deg)`, ({ tile, steps }) => tile.turns[(steps + 1) % 4]);
}

function flip() {
  move((t) => `rotateY(${180 * t}deg)`, ({ tile, steps }) => tile.flips[steps]);
}

function clear() {
  settle();
  [partners, held] = [ports.map(() => null), null];
  update("Join the ports in pairs.");
}

function reset() {
  settle();
  found.clear();
  clear();
}

// A built tile is saved as its word, which outlasts any change in the numbering of the sheet.
function snapshot() {
  return { partners, found: [...found].map((index) => model.tiles[index].turns[0]) };
}

function restore(saved, news) {
  const given = listIn(saved.partners);
  const isJoined = (port) => Number.isInteger(given[port]) && given[port] !== port && given[given[port]] === port;
  partners = ports.map((_, port) => isJoined(port) && given[port] in ports ? given[port] : null);
  found = new Set(listIn(saved.found).map((word) => identify(String(word))?.index).filter((index) => index >= 0));
  held = null;
  update(news ?? (identify() ? "" : "Join the ports in pairs."));
}

function update(news) {
  work.record();
  const now = identify();
  const paths = partners.map((other, port) => other > port ? model.paths[`${port}${other}`] : "").join("");
  const square = (paint) => `<path d="M-50-50H50V50H-50Z" ${paint}/>`;
  const bare = square(`fill="${model.ground}"`), rim = square(`fill="none" stroke="${model.palette.ink}"`);
  const inside = now ? turned(now.tile, now.steps) + now.tile.mark : bare + paths + rim;
  find(".bx-tile").innerHTML = picture(`${inside}<path class="bx-thread"/>`, 50);

  ports.forEach((knob, port) => {
    const state = partners[port] === null ? "free" : `joined to ${partners[port]}`;
    knob.setAttribute("aria-label", `Port ${port}, ${SIDES[port >> 1]} side, ${state}`);
    knob.classList.toggle("bx-joined", partners[port] !== null);
    press(knob, port === held);
  });
  sheet.forEach((entry, index) => {
    entry.setAttribute("aria-label", `Tile ${index + 1}${found.has(index) ? ", built" : ""}`);
    entry.classList.toggle("bx-built", found.has(index));
    press(entry, index === now?.index);
  });
  find(".bx-ways").innerHTML = range(4).map((steps) => {
    const isRepeat = now && steps >= 4 / now.tile.order;
    const inside = now ? turned(now.tile, now.steps + steps) : square('class="bx-blank"');
    return `<div class="${isRepeat ? "bx-repeat" : ""}">${picture(inside)}${isRepeat ? "repeat" : `${90 * steps}°`}</div>`;
  }).join("");
  find(".bx-found").textContent = `You have built ${found.size} of the ${sheet.length}.`;
  for (const name of ["turn", "flip"]) find(`[data-do=${name}]`).disabled = !now;

  if (!now) {
    const left = partners.filter((other) => other === null).length / 2;
    const advice = left < ports.length / 2 ? REMOVE : START;
    return say(news, `${several(left, "path")} to go.`, held === null ? advice : "Pick the other end, or the same port to drop it.");
  }
  const twin = identify(now.tile.flips[0]).index;
  say(
    `This is tile ${now.index + 1} of ${sheet.length}.`,
    news,
    SYMMETRY[now.tile.order],
    twin === now.index ? "Its mirror image is the same tile." : `Its mirror image is tile ${twin + 1}.`,
    news && found.size === sheet.length && "You have built them all!",
  );
}

work.start();
