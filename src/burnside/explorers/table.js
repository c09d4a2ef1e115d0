// Burnside's table. A coloring is a word, with a digit for the color of each place.

let shape, colors, flips; // what the reader has chosen
let group, orbits, slots; // the symmetries, the boxes of the orbits, and the buttons that hold the colorings
let symmetry, picked; // each is null until it is picked

mount(
  `<div class="bx-row">
    <label>Shape <select></select></label>
    <div class="bx-group bx-counts" role="group" aria-label="Number of colors">Colors</div>
    <label><input type="checkbox"> Allow flips</label>
  </div>
  <div class="bx-columns">
    <div class="bx-stack">
      <div class="bx-paper bx-stage" aria-hidden="true"></div>
      <div class="bx-paper bx-orbits" role="group" aria-label="Every coloring, by orbit"></div>
    </div>
    <div class="bx-ledger">
      <div class="bx-line bx-titles" aria-hidden="true"><span>Symmetry</span><span>Cycles</span><span>Fixed</span></div>
      <div class="bx-symmetries" role="group" aria-label="Symmetries"></div>
      <div class="bx-line bx-sum"></div>
      <div class="bx-line bx-average"></div>
    </div>
  </div>
  <div class="bx-status" role="status"></div>
  <div class="bx-group bx-legend"></div>
  <div class="bx-help"><span class="bx-keys">Keys: Tab to the colorings or the symmetries, arrows to move, Enter to pick.</span></div>`,
  { reset: () => choose(model.shapes[model.opening], 2, false) },
);

const menu = find("select"), checkbox = find("input"), sheet = find(".bx-orbits"), stage = find(".bx-stage");
menu.append(...model.shapes.map(({ name }) => make("option", {}, name)));
menu.addEventListener("change", () => choose(model.shapes[menu.selectedIndex], colors, flips));
checkbox.addEventListener("change", () => choose(shape, colors, checkbox.checked));
const counts = range(model.colors.length + 1).slice(2).map((count) =>
  button({ "aria-label": `${count} colors`, onclick: () => choose(shape, count, flips) }, count)
);
find(".bx-counts").append(...counts);

const image = (g, word) => g.sources.map((place) => word[place]).join("");
const isFixed = (g, word) => image(g, word) === word;
const spelled = (word) => [...word].map((digit) => model.colors[digit].name).join(", ");
const painted = (word) =>
  shape.back + shape.spots.map((spot, place) => `<g transform="${spot}">${shape.pieces.at(word?.[place] ?? -1)}</g>`).join("");

function choose(newShape, newColors, newFlips) {
  settle();
  const isSameSet = newShape === shape && newColors === colors && newFlips !== flips;
  [shape, flips, symmetry, picked] = [newShape, newFlips, null, isSameSet ? picked : null];
  colors = Math.min(newColors, Math.max(...Object.keys(shape.orbits)));
  group = shape.symmetries.filter((g) => flips || !g.mirror);

  menu.selectedIndex = model.shapes.indexOf(shape);
  checkbox.checked = flips;
  for (const count of counts) {
    press(count, +count.textContent === colors);
    count.disabled = !shape.orbits[count.textContent];
    count.title = count.disabled ? "Too many colorings to show" : "";
  }
  find(".bx-legend").replaceChildren(
    ...model.colors.slice(0, colors).map(({ name, swatch }) => make("span", { html: picture(swatch) }, name)),
  );
  fillSheet();
  fillTable();
  update();
}

function fillSheet() {
  orbits = shape.orbits[colors][+flips].map((words, index) =>
    make(
      "div",
      { class: "bx-orbit", role: "group", "aria-label": `Orbit ${index + 1}` },
      ...words.split(" ").map((word) => hold(button({ onclick: pick }), word)),
    )
  );
  sheet.replaceChildren(...orbits);
  sheet.scrollTop = 0;
  slots = findAll(".bx-orbit button");
  sheet.style.setProperty("--bx-size", slots.length <= 32 ? "var(--bx-large)" : "var(--bx-small)");
  rove(sheet);
}

function hold(slot, word) {
  if (slot.value !== word) slot.innerHTML = picture(painted(word), shape.reach);
  slot.value = word;
  slot.setAttribute("aria-label", spelled(word));
  return slot;
}

function fillTable() {
  const cells = (...texts) => texts.map((text) => make("span", {}, text));
  const rows = group.map((g) =>
    button(
      { class: "bx-line", onclick: () => play(g) },
      make("span", { class: "bx-paper", html: picture(`${painted()}<g class="bx-mark">${model.marks[g.mark]}</g>`, 68) }),
      ...cells(g.name, "", g.cycles, number(g.fixes[colors])),
    )
  );
  find(".bx-symmetries").replaceChildren(...rows);
  find(".bx-symmetries").style.setProperty("--bx-size", group.length > 6 ? "32px" : "var(--bx-icon)");
  rove(find(".bx-symmetries"));
  const total = sum(group.map((g) => g.fixes[colors]));
  find(".bx-sum").replaceChildren(...cells("Sum", number(total)));
  find(".bx-average").replaceChildren(...cells(`Orbits: ${number(total)} ÷ ${group.length} =`, total / group.length));
}

function pick({ currentTarget: { value } }) {
  settle();
  picked = picked === value ? null : value;
  update();
}

// Copy the colorings that a symmetry fixes to the top of the sheet. The identity fixes the whole sheet.
function gather(g) {
  find(".bx-gathered")?.remove();
  if (g === group[0]) return;
  const fixed = slots.map((slot) => slot.value).filter((word) => isFixed(g, word)).sort();
  const copies = fixed.map((word) =>
    make("span", { role: "img", "aria-label": spelled(word), html: picture(painted(word), shape.reach) })
  );
  const title = `The ${fixed.length} that it fixes`;
  sheet.prepend(make("div", { class: "bx-gathered", role: "group", "aria-label": title }, make("b", {}, title), ...copies));
  sheet.scrollTop = 0;
}

// Every coloring in view turns or flips. Each slot then holds its coloring's image, so each orbit is shuffled.
function play(g) {
  settle();
  symmetry = g;
  for (const slot of slots) slot.classList.remove("bx-faded");
  updateTable();
  updateStage(example(), false);
  gather(g);
  const view = sheet.getBoundingClientRect();
  const movers = [...findAll(".bx-gathered span"), ...slots].filter((slot) => {
    const box = slot.getBoundingClientRect();
    return box.bottom > view.top && box.top < view.bottom;
  }).map((slot) => slot.firstChild).concat(find(".bx-after svg"));
  const slant = g.degrees * Math.PI / 360, turn = g.degrees > 180 ? g.degrees - 360 : g.degrees;
  const pose = (t) => g.mirror ? `rotate3d(${Math.sin(slant)},${-Math.cos(slant)},0,${180 * t}deg)` : `rotate(${turn * t}deg)`;
  animate(g === group[0] ? 0 : 900, (t) => movers.forEach((svg) => svg.style.transform = t < 1 ? pose(t) : ""), () => {
    for (const slot of slots) hold(slot, image(g, slot.value));
    update();
  });
}

// The coloring on the stage: the picked one, or else the first of a largest orbit.
function example() {
  return picked ?? shape.orbits[colors][+flips].reduce((best, words) => words.length > best.length ? words : best).split(" ")[0];
}

function updateStage(after, isDone) {
  const before = example(), mark = picture(model.marks[symmetry?.mark] ?? "", 64);
  const sign = !isDone ? "→" : after === before ? "=" : "≠";
  stage.innerHTML = `<div>${picture(painted(before), 64)}before</div><b>${sign}</b>
    <div class="bx-after">${picture(painted(after), 64)}${mark}after</div>`;
}

function updateTable() {
  findAll(".bx-symmetries button").forEach((row, index) => {
    const g = group[index], keeps = picked !== null && isFixed(g, picked);
    press(row, g === symmetry);
    row.children[2].textContent = keeps ? "✓" : "";
    const facts = `${several(g.cycles, "cycle")}, fixes ${g.fixes[colors]}${keeps ? ", among them the picked one" : ""}`;
    row.setAttribute("aria-label", `${g.name}: ${facts}`);
  });
}

function update() {
  for (const slot of slots) {
    press(slot, slot.value === picked);
    slot.classList.toggle("bx-faded", symmetry !== null && !isFixed(symmetry, slot.value));
  }
  const orbit = slots.find((slot) => slot.value === picked)?.parentElement;
  for (const one of orbits) one.classList.toggle("bx-picked", one === orbit);
  updateTable();
  updateStage(symmetry && image(symmetry, example()), symmetry !== null);

  const notes = [];
  if (symmetry) {
    const { name, fixes, cycles } = symmetry;
    notes.push(
      `The ${name} fixes ${fixes[colors]} of the ${slots.length} colorings.`,
      `It has ${several(cycles, "cycle")}, and a fixed coloring gives each cycle one of the ${colors} colors.`,
    );
  }
  if (orbit) {
    const size = orbit.children.length, keepers = group.filter((g) => isFixed(g, picked)).length;
    notes.push(
      `The picked coloring has an orbit of ${size} and a stabilizer of ${keepers} (ticked):`,
      `${size} × ${keepers} = ${group.length}, the number of symmetries.`,
    );
  }
  if (notes.length) return say(...notes);
  say(
    `${slots.length} colorings fall into ${orbits.length} orbits.`,
    "Pick a symmetry to see which colorings it fixes, or a coloring to see its orbit.",
  );
}

choose(model.shapes[model.opening], 2, false);
