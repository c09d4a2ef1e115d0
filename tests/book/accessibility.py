"""axe's checks for WCAG 2.2, level AA."""

import json

from axe_playwright_python.sync_playwright import Axe

RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

# A long chapter takes axe many seconds, nearly all spent on repeats. So a block goes if every
# element in it is of a kind seen before: the same tags, classes and attribute names from the article down,
# and as empty or not.
DROP_REPEATS = """() => {
  const seen = new Set();
  const kind = (element) => [
    element.tagName,
    [...element.classList].filter((name) => !/^cell-\\d/.test(name)),
    element.getAttributeNames().map((name) => (name === "style" ? element.style.color : name)),
    element.textContent.trim() === "",
  ].join();
  const isNew = (element, above) => {
    const path = element.tagName === "SECTION" ? above : `${above} > ${kind(element)}`;
    let found = !seen.has(path);
    seen.add(path);
    for (const child of element.matches("mjx-container, svg") ? [] : [...element.children]) {
      if (isNew(child, path)) found = true;
      else if (child.matches("section > :not(h1, h2, h3, h4, span), pre > span, tbody > tr")) child.remove();
    }
    return found;
  };
  document.querySelectorAll("article").forEach((article) => isNew(article, ""));
}"""
# Half of the elements that are left lie in formulas. Their glyphs are drawn by CSS, so axe finds no text in
# them, and a box of the same size will do. The unseen MathML keeps its text, which may name a link.
HOLLOW_FORMULAS = """() => {
  const drawn = [...document.querySelectorAll("mjx-math:not([width], :empty)")]
    .filter((math) => math.textContent === "" && !math.querySelector("a, img"))
    .map((math) => [math, math.getBoundingClientRect(), parseFloat(getComputedStyle(math).fontSize)]);
  for (const [math, { width, height }, em] of drawn) {
    Object.assign(math.style, { width: `${width / em}em`, height: `${height / em}em` });
    math.replaceChildren();
    for (const unseen of math.parentElement.querySelectorAll("math")) unseen.textContent += "";
  }
}"""


def violations(page):
    """What axe finds wrong with the page as it stands. This takes parts out of the page, so do it last."""
    page.evaluate(DROP_REPEATS)
    page.evaluate(HOLLOW_FORMULAS)
    if page.evaluate("!window.axe"):
        page.evaluate(Axe().axe_script)
    # axe would fetch the stylesheets again, which a page opened from a folder may not do.
    options = json.dumps({"runOnly": RULES, "resultTypes": ["violations"], "preload": False})
    found = page.evaluate(f"axe.run({options}).then((results) => results.violations)")
    return [f"{node['html'][:150]} {node['failureSummary']}" for rule in found for node in rule["nodes"][:5]]
