// Practice. The table's entries are, in order: how many and how many fixed for each row, and then the orbits.

const OPENING = "Press Enter to check a row. You may type arithmetic, such as 3^4 or 6!/(2!*4!).";
const SIZE_ADVICE = "Count every symmetry of this kind: each axis or mirror line, and each direction of a turn.";
const FIXED_ADVICE = "Find this symmetry's cycles, and ask what can go on each and come back unchanged after going once round it.";
const AVERAGE_ADVICE = "Multiply along each row, add the products, and divide by the number of symmetries.";

let bank; // the questions, and the pictures and advice that they share
let question, entries; // the one in hand, and for each entry of its table the input, the answer and its words
let solved; // the ids of the questions that the reader has solved
let isShown; // whether the reader has looked at this one's solution
const dealt = new Set();

const whole = (hex) => fromHex(hex)[0];
const toHex = (n) => [n.toString(16), "1"];
const drawn = (index) => make("span", { class: "bx-paper", "aria-hidden": "true", html: bank.pictures[index] ?? "" });
const note = make("tr", { class: "bx-note", id: `bx-note-${Math.random().toString(36).slice(2)}` });

async function start() {
  const bytes = Uint8Array.from(atob(model.bank), (letter) => letter.charCodeAt(0));
  bank = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  mount(
    `<div class="bx-row">
      <label>Topic <select><option>Any topic</option></select></label>
      <div class="bx-group"><button type="button" data-do="deal">New problem</button></div>
    </div>
    <div class="bx-question"></div>
    <table>
      <thead><tr><th scope="col">Symmetry</th><th scope="col">How many</th><th scope="col">Fixed by one</th></tr></thead>
      <tbody></tbody>
    </table>
    <div class="bx-group">
      <button type="button" data-do="check" class="bx-main">Check</button>
      <button type="button" data-do="hint">Hint</button>
      <button type="button" data-do="solve">Show solution</button>
    </div>
    <div class="bx-status" role="status"></div>
    <div class="bx-help"><b class="bx-tally"></b> A turn's row holds both directions, clockwise and counterclockwise.</div>`,
    { deal: () => deal(true), check, hint, solve },
  );
  find("select").append(...model.topics.map((topic) => make("option", {}, topic)));
  find("select").addEventListener("change", () => deal(true));
  follow(root.dataset.key, restore);
}

// Keeping the work

function keep() {
  const texts = entries.map(({ input }) => input.value), topic = model.topics[find("select").selectedIndex - 1] ?? null;
  save(root.dataset.key, { topic, question: question.id, texts, shown: isShown, solved: [...solved] });
}

function restore(saved) {
  solved = new Set(listIn(saved.solved));
  // A first visit opens on the first topic, which needs the least of the book. "Any topic" is saved as null.
  find("select").selectedIndex = "topic" in saved ? model.topics.indexOf(saved.topic) + 1 : 1;
  const kept = bank.questions.find(({ id }) => id === saved.question);
  if (!kept) return deal(false);
  lay(kept);
  isShown = saved.shown === true;
  entries.forEach(({ input }, index) => input.value = typeof saved.texts?.[index] === "string" ? saved.texts[index] : "");
  if (entries.some(({ input }) => input.value)) report();
}

// Dealing

const anyOf = (list) => list[Math.floor(Math.random() * list.length)];

// Every topic is as likely as any other. A question comes again only when its topic has no fresh one left.
function deal(isAsked) {
  const chosen = find("select").selectedIndex - 1, topic = chosen < 0 ? anyOf(range(model.topics.length)) : chosen;
  const all = bank.questions.filter((one) => one.topic === topic);
  const others = all.filter((one) => one !== question), unseen = others.filter(({ id }) => !dealt.has(id));
  const fresh = unseen.filter(({ id }) => !solved.has(id));
  lay(anyOf([fresh, unseen, others, all].find((some) => some.length)));
  if (!isAsked) return;
  say("Here is a new problem.", OPENING);
  keep();
}

function lay(next) {
  [question, entries, isShown] = [next, [], false];
  dealt.add(question.id);
  find(".bx-question").replaceChildren(drawn(question.picture), make("div", { "aria-live": "polite" }, question.words));
  const advised = (wrong) => wrong.map(([value, index]) => [value, bank.advice[index]]);
  const rows = question.rows.map((row, index) => {
    const title = `Row ${index + 1} (${row.name})`;
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, make("div", {}, drawn(row.picture), row.name)),
      entry({ row, title, label: `${row.name}: how many`, right: row.size, wrong: [], advice: SIZE_ADVICE }),
      entry({ row, title, label: `${row.name}: fixed by one`, right: row.fixed, wrong: [...advised(row.wrong), ...mixUps(row)], advice: FIXED_ADVICE }),
    );
  });
  const last = entry({ title: "The number of orbits", label: "Number of orbits", right: question.right, wrong: advised(question.wrong), advice: AVERAGE_ADVICE });
  find("tbody").replaceChildren(...rows, make("tr", { class: "bx-last" }, make("th", { scope: "row", colspan: 2 }, "Number of orbits"), last));
  showTally();
  say("Fill in Burnside's table.", OPENING);
}

// Wrong entries for a row's fixed count that need no knowledge of the problem.
function mixUps({ size, fixed, cycles }) {
  const found = [
    [whole(size) * whole(fixed), "You multiplied by how many there are. Enter what just one of them fixes."],
    [BigInt(sum(cycles.map(([, count]) => count))), "You entered the number of cycles. In how many ways can they be filled?"],
    [0n, "You let it fix nothing. An object can look the same although every part of it has moved."],
  ];
  return found.map(([value, message]) => [toHex(value), message]);
}

// A cell of the table. Enter checks the table so far, and moves on to the first entry that needs work.
function entry(facts) {
  const input = make("input", {
    type: "text",
    "aria-label": facts.label,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "next",
    oninput() {
      mark(input, "");
      keep();
    },
    onkeydown(event) {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      check()?.focus();
    },
  });
  entries.push({ ...facts, input });
  return make("td", {}, input);
}

// Checking

function mark(input, kind) {
  input.parentElement.dataset.verdict = kind;
  input.setAttribute("aria-invalid", ["wrong", "unmarked"].includes(kind));
  input.removeAttribute("aria-describedby");
}

function judged({ input, right, wrong, advice, row }) {
  const words = { ...model.words, noFit: advice, notWhole: row ? "" : model.words.notWhole };
  for (const name of ["one", "several"]) words[name] = words[name].replace(/^.*?\. /, ""); // the title says that it is wrong
  return input.value.trim() ? verdict(input.value, { right, wrong, words, rules: model.rules }) : [""];
}

// Put some words, and perhaps a picture, under an entry's row.
function annotate({ input }, ...content) {
  note.replaceChildren(make("td", { colspan: 3 }, make("div", {}, ...content)));
  input.closest("tr").after(note);
  input.setAttribute("aria-describedby", note.id);
}

// Mark every entry, and explain the first wrong one. Returns the first entry that needs work.
function report() {
  note.remove();
  const verdicts = entries.map(judged), kinds = verdicts.map(([kind]) => kind);
  entries.forEach(({ input }, index) => mark(input, kinds[index]));
  const faults = entries.filter((_, index) => kinds[index] && kinds[index] !== "right");
  const next = faults[0] ?? entries[kinds.indexOf("")];
  if (faults.length) {
    const [kind, ...lines] = verdicts[entries.indexOf(next)], more = new Set(faults.map(({ title }) => title)).size - 1;
    annotate(next, lines.join(" "));
    say(`${next.title} ${kind === "wrong" ? "is wrong" : "can't be read"}.`, "See the note under it.", more && `${several(more, "other line")} to look at.`);
  } else if (!next) {
    say("That is right, in every row.", average(), isShown && "It stays out of your tally, since you saw the solution.");
  } else if (next === entries.at(-1)) {
    say("Every row is right.", AVERAGE_ADVICE);
  } else if (kinds.at(-1)) {
    say("The number of orbits is right.", "Fill in the rest of the table to finish.");
  } else {
    say(kinds.includes("right") ? "Right so far." : "Nothing is filled in yet.", `Go on with ${next.label}.`);
  }
  return next;
}

function average() {
  const terms = question.rows.map(({ size, fixed }) => `${whole(size)} × ${number(whole(fixed))}`);
  const order = question.rows.reduce((total, { size }) => total + whole(size), 0n);
  return `(${terms.join(" + ")}) ÷ ${order} = ${number(whole(question.right))}.`;
}

function showTally() {
  const count = bank.questions.filter(({ id }) => solved.has(id)).length;
  find(".bx-tally").textContent = `You have solved ${number(count)} of ${several(bank.questions.length, "problem")}.`;
}

function check() {
  const next = report();
  if (!next && !isShown) solved.add(question.id);
  showTally();
  keep();
  return next?.input;
}

// Help with the first entry that needs work.
function hint() {
  const next = report();
  if (!next) return;
  if (next.advice !== FIXED_ADVICE) {
    annotate(next, next.advice);
    return say(`Hint for ${next.label}.`, next.advice);
  }
  const cycles = next.row.cycles.map(([length, count]) => `${several(count, "cycle")} of length ${length}`).join(" and ");
  annotate(next, drawn(next.row.hint), `It has ${cycles}. What can go on each, and come back unchanged after going once round it?`);
  say(`Hint for ${next.label}.`, `It has ${cycles}.`);
}

// The reader's own entries stay, so that they can be compared with the solution.
function solve() {
  isShown ||= !solved.has(question.id);
  report();
  for (const { input, right } of entries) {
    input.nextSibling?.remove();
    input.after(make("b", {}, number(whole(right))));
  }
  say("The solution is shown under each entry.", average());
  keep();
}

start();
