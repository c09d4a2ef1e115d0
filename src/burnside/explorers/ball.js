// The ball. A matrix is a list of rows; x is right, y is up and z is toward the reader.

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];
const unit = (vector) => vector.map((part) => part / Math.hypot(...vector));
const transposed = (matrix) => range(3).map((column) => matrix.map((row) => row[column]));
const times = (...matrices) => matrices.reduce((a, b) => a.map((row) => transposed(b).map((column) => dot(row, column))));
const aboutX = (angle) => [[1, 0, 0], [0, Math.cos(angle), -Math.sin(angle)], [0, Math.sin(angle), Math.cos(angle)]];
const aboutY = (angle) => [[Math.cos(angle), 0, Math.sin(angle)], [0, 1, 0], [-Math.sin(angle), 0, Math.cos(angle)]];
const TAU = 2 * Math.PI;
const clockwise = (turns) => {
  const cosine = Math.cos(TAU * turns), sine = Math.sin(TAU * turns);
  return [[cosine, sine, 0], [-sine, cosine, 0], [0, 0, 1]];
};

// The rotation a share t of the way from one to another.
function between(from, to, t) {
  const [right, up] = from.map((row, i) => row.map((part, j) => part + t * (to[i][j] - part)));
  const toward = unit(cross(right, up));
  return [unit(right), cross(toward, unit(right)), toward];
}

const lifted = (outline) => outline.map(([x, y]) => [x, y, Math.sqrt(1 - x * x - y * y)]);
const cells = model.cells.map(({ sides, frame, start }, index) => {
  const { ground, rim, paths, ways } = model.panels[sides];
  return { index, sides, frame, start, ground, ways, rim: lifted(rim), paths: paths.map(lifted) };
});
const hexagons = cells.filter((cell) => cell.sides === 6);

let view, axis; // how the ball is held, and the chosen axis
let lie; // for each cell, how many sides its design is turned
let steps; // how many times the rotation has been played
let rolling = 0, twisting = null; // the part of a step, and the hexagon, that are now in motion

const globe = (name, attributes) =>
  `<div><div class="bx-globe bx-${name}" ${attributes}></div><div class="bx-under-${name}"></div></div>`;
mount(
  `<div class="bx-row">
    <div class="bx-group bx-axes" role="group" aria-label="Axis"><span>Axis through</span></div>
    <div class="bx-group">
      <button type="button" data-do="play" class="bx-main"></button>
      <button type="button" data-do="match">Match all I can</button>
    </div>
  </div>
  <div class="bx-paper bx-pair">
    ${globe("before", 'tabindex="0" role="application" aria-label="Your ball. Arrows spin it. Enter turns the hexagon in front."')}
    ${globe("after", 'role="img" aria-label="A copy of your ball, which the rotation moves."')}
  </div>
  <div class="bx-status" role="status"></div>
  <div class="bx-help">Drag to spin (with a finger, start sideways). Pick a hexagon of your ball to turn it. <span class="bx-keys">Keys: Tab to your ball, arrows to spin,
    Enter to turn the hexagon in front.</span></div>`,
  { reset, play, match },
);

const [before, after] = findAll(".bx-globe");
find(".bx-under-before").textContent = "Your ball";
for (const ball of [before, after]) {
  ball.innerHTML = picture(
    `<g></g><g></g><circle r="100" class="bx-rim"/><g class="bx-over"></g>`,
    120,
  );
  draggable(ball, { move: ({ dx, dy }) => spin(2.6 * dx / ball.clientWidth, 2.6 * dy / ball.clientWidth) });
}
const choices = model.axes.map((one) => button({ onclick: () => choose(one) }, one.through));
find(".bx-axes").append(...choices);

before.addEventListener("click", ({ clientX, clientY }) => {
  const panel = document.elementsFromPoint(clientX, clientY).find((one) => one.matches("[data-cell] > *"));
  if (panel) twist(cells[panel.parentElement.dataset.cell]);
});
before.addEventListener("keydown", (event) => {
  const arrow = ARROWS[event.key];
  if (arrow) {
    const was = inFront();
    spin(0.2 * arrow[0], 0.2 * arrow[1]);
    const now = inFront();
    if (now !== was) report(`${nameOf(now)} is in front${differing().includes(now) ? ", and differs" : ""}.`);
  } else if (event.key === "Enter" || event.key === " ") twist(inFront());
  else return;
  event.preventDefault();
});

// The rotation, as what it does to the cells

const isOnAxis = (cell) => axis.move[cell.index] === cell.index;
const nameOf = (cell) => `Hexagon ${hexagons.indexOf(cell) + 1}${isOnAxis(cell) ? ", on the axis," : ""}`;
const nearness = (cell) => times(view, cell.frame)[2][2];
const inFront = () => hexagons.reduce((best, cell) => nearness(cell) > nearness(best) ? cell : best);

function rotated(count) {
  let now = lie;
  for (const _ of range(count)) {
    const next = [];
    for (const { index, ways } of cells) next[axis.move[index]] = (now[index] + axis.turn[index]) % ways;
    now = next;
  }
  return now;
}

function differing() {
  const moved = rotated(steps);
  return hexagons.filter(({ index }) => moved[index] !== lie[index]);
}

// Drawing

// An outline on the page. What lies beyond the horizon is pressed onto it.
function traced(outline, [right, up, toward]) {
  if (outline.every((point) => dot(toward, point) < 0)) return "";
  const points = outline.map((point) => {
    const x = dot(right, point), y = dot(up, point), scale = dot(toward, point) < 0 ? 100 / Math.hypot(x, y) : 100;
    return `${(x * scale).toFixed(1)} ${(-y * scale).toFixed(1)}`;
  });
  return `M${points.join(" ")}Z`;
}

const posed = (held, cell, sides) => times(held, cell.frame, clockwise(sides / cell.sides));

function drawPanel(cell, pose, isWrong) {
  const rim = traced(cell.rim, pose);
  if (!rim) return "";
  const paths = cell.paths.map((path) => `<path d="${traced(path, pose)}"/>`).join("");
  return `<g data-cell="${cell.index}" fill="${isWrong ? model.palette.red : model.path}">
    <path d="${rim}" fill="${cell.ground}"/>${paths}<path d="${rim}" class="bx-seam"/></g>`;
}

// The two ends of the axis, as [behind the ball, in front of it].
function drawAxis() {
  const ends = ["", ""];
  for (const sign of [1, -1]) {
    const [x, y, z] = view.map((row) => 100 * sign * dot(row, axis.frame[2]));
    const out = Math.min(3, 111 / Math.hypot(x, y)), rod = `d="M${x} ${-y}L${out * x} ${-out * y}"`;
    ends[+(z > 0)] += `<path ${rod} class="bx-halo"/><path ${rod} class="bx-rod"/>`;
    if (z <= 0) continue;
    ends[1] += `<circle cx="${x}" cy="${-y}" r="2.8" class="bx-foot"/>`;
    ends[1] += `<g transform="translate(${out * x} ${-out * y})">${axis.mark}</g>`;
  }
  return ends;
}

function drawBall(ball, held, turns, wrong, more) {
  const extra = (cell) => ball === before && cell === twisting?.cell ? twisting.t : 0;
  const panels = [...cells].sort((a, b) => extra(a) - extra(b))
    .map((cell) => drawPanel(cell, posed(held, cell, turns[cell.index] + extra(cell)), wrong.includes(cell)));
  const [behind, surface, , front] = ball.firstChild.children, ends = drawAxis();
  behind.innerHTML = ends[0];
  surface.innerHTML = `<circle r="99.7" fill="${model.palette.ink}"/>${panels.join("")}`;
  front.innerHTML = more + ends[1];
}

// The seams of some cells, as far as the horizon.
function outlined(some, kind) {
  const strokes = some.flatMap((cell) => {
    const pose = posed(view, cell, 0);
    const points = [...cell.rim, cell.rim[0]].map((point) => pose.map((row) => 100 * dot(row, point)));
    return points.map(([x, y, z], i) => z > 0 ? `${points[i - 1]?.[2] > 0 ? "L" : "M"}${x.toFixed(1)} ${(-y).toFixed(1)}` : "");
  });
  return `<path class="${kind}" d="${strokes.join("")}"/>`;
}

function draw() {
  const wrong = rolling ? [] : differing(), frames = outlined(wrong, "bx-halo") + outlined(wrong, "bx-wrong");
  drawBall(before, view, lie, [], frames + outlined([inFront()], "bx-cursor"));
  const roll = times(transposed(axis.frame), clockwise(rolling / axis.order), axis.frame);
  drawBall(after, rolling ? times(view, roll) : view, rotated(steps), wrong, frames);
}

// Playing

function report(news) {
  const wrong = differing(), stuck = wrong.filter(isOnAxis).length, { name, order, fixes } = axis;
  const played = steps === 1 ? `a ${name}` : `${steps} ${name}s`;
  find(".bx-under-after").textContent = steps ? `After ${played}` : "A copy, ready to turn";
  if (!steps) return say(news, `Play the ${name}, and see whether it fixes your ball.`);
  if (steps === order) return say(`${order} ${name}s make a full turn.`, "That is the identity, which fixes every tiling.", news);
  if (!wrong.length) return say("Your ball is fixed.", `It is one of the ${number(fixes)} tilings that this ${name} fixes.`, news);
  say(
    `${wrong.length} of the ${hexagons.length} hexagons differ${stuck === wrong.length ? ": those on the axis" : ""}.`,
    stuck === wrong.length
      ? `A ${name} spins each in its place, but it takes a half turn to fix the design. ` +
        `They fail however you lay them, so a ${name} fixes no tiling.`
      : "They are outlined, and red on the copy. Can you turn hexagons until the two balls agree?",
    news,
  );
}

function spin(across, down) {
  view = times(aboutY(across), aboutX(down), view);
  draw();
}

function twist(cell) {
  if (cell.ways === 1) return report("A pentagon looks the same however it is turned.");
  animate(260, (t) => {
    twisting = t < 1 ? { cell, t } : null;
    if (twisting) draw();
  }, () => {
    lie[cell.index] = (lie[cell.index] + 1) % cell.ways;
    draw();
    report(`${nameOf(cell)} now lies in way ${lie[cell.index] + 1} of ${cell.ways}.`);
  });
}

function play() {
  settle();
  steps %= axis.order;
  find(".bx-under-after").textContent = "Turning…";
  animate(1500, (t) => {
    rolling = t % 1;
    if (rolling) draw();
  }, () => {
    steps += 1;
    draw();
    report();
  });
}

// Keep one hexagon of each cycle, and lay the others as the rotation carries it round.
function match() {
  settle();
  const seen = new Set();
  for (const { index, ways } of hexagons) {
    for (let cell = index; !seen.has(cell); cell = axis.move[cell]) {
      seen.add(cell);
      if (axis.move[cell] !== index) lie[axis.move[cell]] = (lie[cell] + axis.turn[cell]) % ways;
    }
  }
  steps = 0;
  play();
}

function choose(chosen) {
  settle();
  [axis, steps] = [chosen, 0];
  choices.forEach((choice, index) => press(choice, model.axes[index] === axis));
  find("[data-do=play]").textContent = `Play a ${axis.name}`;
  report(`The axis runs through two opposite ${axis.through.toLowerCase()}.`);
  const to = times(aboutY(0.16), aboutX(-0.36), axis.frame), from = view;
  animate(from ? 600 : 0, (t) => {
    view = t < 1 ? between(from, to, t) : to;
    draw();
  });
}

function reset() {
  settle();
  lie = cells.map((cell) => cell.start);
  choose(model.axes[0]);
}

reset();
