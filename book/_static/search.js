// Searches the passages that search.py gathers. Sphinx's language_data.js supplies the stemmer and the stop words.
/* global PASSAGES, Stemmer, stopwords */
{
  const FIRST_RESULTS = 12;
  const EXCERPT_WORDS = 40;

  // Both the query and the book go through these, so a rule that changes too much ("rise") does no harm.
  const SPELLINGS = [
    [/([iy])s(e[sdr]?|ers|ing|ations?)$/, "$1z$2"],
    [/(?<=\w{2})our/, "or"],
    [/tre(s?)$/, "ter$1"],
    [/tred$/, "tered"],
    [/ogue(s?)$/, "og$1"],
    [/^grey/, "gray"],
    [/^anticlockwise$/, "counterclockwise"],
    [/^practis|^practiz/, "practic"],
    [/^licence/, "license"],
    [/^(ind|vert)ices$/, "$1ex"],
    [/^matrices$/, "matrix"],
    [/^axes$/, "axis"],
  ];
  const stemmer = new Stemmer();
  const stems = new Map();

  const stem = (word) => {
    if (!stems.has(word)) {
      stems.set(word, stemmer.stemWord(SPELLINGS.reduce((spelled, rule) => spelled.replace(...rule), word)));
    }
    return stems.get(word);
  };

  // Of a formula, only names such as D4 can be looked for. A number such as 2.1 or 1,024 is one word.
  const FORMULA = /\\\(.*?\\\)/g;
  const namesIn = (formula) => ` ${formula.replace(/[_{]/g, "").match(/[A-Z]\d+/g) ?? ""} `;
  const termsOf = (text) => {
    const plain = text.replace(FORMULA, namesIn).normalize("NFD").replace(/\p{M}|['’]s\b|(?<=\d),(?=\d{3})/gu, "");
    const words = plain.toLowerCase().match(/\d+(\.\d+)+|[\p{L}\p{N}_]+/gu) ?? [];
    return words.filter((word) => !stopwords.includes(word)).map(stem);
  };

  const passages = PASSAGES.map((passage) => ({
    ...passage,
    inTitle: termsOf(passage.title),
    inPageTitle: termsOf(passage.page),
    inDefined: passage.defines.map(termsOf),
    inText: termsOf(passage.text.join(" ")),
    inUnseen: termsOf(passage.unseen),
  }));

  // A word that the book doesn't have may be the start of one that it has.
  const matcher = (term) => {
    const isKnown = passages.some((p) => [p.inTitle, p.inText, p.inUnseen].some((terms) => terms.includes(term)));
    return isKnown ? (other) => other === term : (other) => term.length > 2 && other.startsWith(term);
  };

  // Every word must occur. A definition counts most, then a title, then each mention a little less than the last.
  const score = (passage, matchers) => {
    const isQuery = (terms) => terms.length === matchers.length && matchers.every((matches) => terms.some(matches));
    let total = (passage.inDefined.some(isQuery) ? 20 : 0) + (isQuery(passage.inTitle) ? 5 : 0);
    for (const matches of matchers) {
      const points = (passage.inTitle.some(matches) ? 5 : 0) + (passage.inUnseen.some(matches) ? 0.2 : 0) +
        (passage.inPageTitle.some(matches) ? 1 : 0) + Math.log2(1 + passage.inText.filter(matches).length);
      if (!points) return 0;
      total += points;
    }
    return total;
  };

  // The paragraph that has most of the query, from a little before its first match. A formula is never cut.
  const excerpt = (passage, matchers) => {
    const hits = (text) => matchers.filter((matches) => termsOf(text).some(matches)).length;
    const best = passage.text.reduce((best, text) => (hits(text) > hits(best) ? text : best), passage.text[0] ?? "");
    const words = best.match(/(?:\\\(.*?\\\)|\S)+/g) ?? [];
    const start = Math.max(0, Math.min(words.findIndex(hits) - 10, words.length - EXCERPT_WORDS));
    const shown = words.slice(start, start + EXCERPT_WORDS).flatMap((word) => [
      hits(word) ? make("mark", {}, word) : word,
      " ",
    ]);
    return make("p", {}, start ? "… " : "", ...shown, start + EXCERPT_WORDS < words.length ? "…" : "");
  };

  const list = (found, matchers) =>
    make("ul", { className: "search" }, ...found.map((passage) =>
      make("li", {},
        make("a", { href: passage.url }, passage.title),
        make("small", {}, passage.title === passage.page ? "" : passage.page),
        excerpt(passage, matchers))));

  const typeset = (part) => globalThis.MathJax?.startup?.promise.then(() => MathJax.typesetPromise([part]));

  const group = (heading, found, matchers) => {
    const section = make("section", {}, make("h2", {}, heading), list(found.slice(0, FIRST_RESULTS), matchers));
    if (found.length > FIRST_RESULTS) {
      const more = make("button", { className: "btn" }, `Show ${found.length - FIRST_RESULTS} more`);
      more.onclick = () => {
        const rest = list(found.slice(FIRST_RESULTS), matchers);
        more.replaceWith(rest);
        rest.querySelector("a").focus();
        typeset(rest);
      };
      section.append(more);
    }
    return section;
  };

  const search = (query) => {
    const matchers = [...new Set(termsOf(query))].map(matcher);
    const scored = passages.map((passage) => [matchers.length && score(passage, matchers), passage]);
    const found = scored.filter(([points]) => points).sort(([a], [b]) => b - a).map(([, passage]) => passage);
    const results = document.getElementById("search-results");
    for (const [heading, isReference] of [["In the book", false], ["In the package’s reference", true]]) {
      const some = found.filter((passage) => passage.reference === isReference);
      if (some.length) results.append(group(heading, some, matchers));
    }
    document.getElementById("search-status").textContent = found.length
      ? `${found.length} ${found.length === 1 ? "passage" : "passages"} found.`
      : "No passage has all of these words. Try fewer, or look in the index.";
    typeset(results);
  };

  const query = new URLSearchParams(location.search).get("q") ?? "";
  for (const field of document.querySelectorAll("input[name=q]")) field.value = query;
  if (query.trim()) search(query);
}
