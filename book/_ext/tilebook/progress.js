// Shows a reader's progress: beside each chapter in the contents, above a page's exercises, and as a table in
// any element of the class saved-work. progress.py puts storage.js and CHAPTERS in front of this file.

const site = new URL("..", document.currentScript.src);
const addressOf = (page) => new URL(page, site).href;
const withoutPlace = (address) => address.replace(/[?#].*/, "");

const keysOf = (chapter) => Object.keys(chapter.stamps);
const boxesOf = (chapter) => keysOf(chapter).filter((key) => chapter.stamps[key]);
const hasWork = (chapter) => keysOf(chapter).some((key) => Object.keys(load(key)).length);
// An answer counts only while the book's answer is still the one that it matched.
const rightIn = (chapter) => boxesOf(chapter).filter((key) => load(key).right === chapter.stamps[key]).length;
const scoreOf = (chapter) => `${rightIn(chapter)} of ${boxesOf(chapter).length}`;

const hasStorage = save("probe", {}) && save("probe", null);
const NO_STORAGE = "This browser does not let the book keep your work, so it lasts only until you leave the page.";

function clearButton(text, what, chapters) {
  const clear = ({ currentTarget }) => {
    if (!confirm(`Clear your saved work in ${what}? This can't be undone.`)) return;
    currentTarget.closest(".saved-work, .chapter-progress").focus(); // the button is about to go
    const keys = chapters.flatMap(keysOf);
    for (const key of keys) save(key, null);
    dispatchEvent(new CustomEvent("counting-tiles-cleared", { detail: keys }));
  };
  return chapters.some(hasWork) ? make("button", { type: "button", onclick: clear }, text) : "";
}

function showInContents() {
  for (const link of document.querySelectorAll(".bd-sidenav a.reference")) {
    link.querySelector(".progress-count")?.remove();
    const chapter = CHAPTERS.find(({ pages }) => addressOf(pages[0]) === withoutPlace(link.href));
    if (!chapter || !rightIn(chapter)) continue;
    const count = `${rightIn(chapter)}/${boxesOf(chapter).length}`;
    link.append(make("span", { className: "progress-count", role: "img", ariaLabel: `${scoreOf(chapter)} right` }, count));
  }
}

const thisChapter = CHAPTERS.find(({ pages }) => pages.map(addressOf).includes(withoutPlace(location.href)));
const line = make("p", { className: "chapter-progress", tabIndex: -1 });
if (thisChapter && boxesOf(thisChapter).length) document.querySelector("article .exercise")?.before(line);

function showAboveExercises() {
  if (!line.isConnected) return;
  if (!hasStorage) return line.replaceChildren(NO_STORAGE);
  line.replaceChildren(
    make("span", {}, `Right answers in this chapter: ${scoreOf(thisChapter)}. Your work is kept in this browser.`),
    clearButton("Clear this chapter", "this chapter", [thisChapter]),
  );
}

function showTable(place) {
  place.tabIndex = -1;
  if (!hasStorage) return place.replaceChildren(make("p", {}, NO_STORAGE));
  const rows = CHAPTERS.filter((chapter) => boxesOf(chapter).length).map((chapter) => {
    const bar = { max: boxesOf(chapter).length, value: rightIn(chapter), ariaHidden: "true" };
    return make(
      "li",
      {},
      make("a", { href: addressOf(chapter.pages[0]) }, chapter.title),
      make("progress", bar),
      make("span", {}, scoreOf(chapter)),
    );
  });
  place.replaceChildren(make("ul", {}, ...rows), clearButton("Clear all my work", "the whole book", CHAPTERS));
}

function show() {
  showInContents();
  showAboveExercises();
  document.querySelectorAll(".saved-work").forEach(showTable);
}

// After a save on this page, a save in another tab, and a return by the Back button.
for (const type of ["counting-tiles-saved", "storage", "pageshow"]) addEventListener(type, show);
show();
