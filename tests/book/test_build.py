"""The configuration and the extension, on a small book with a stand-in for the package."""

import os
import shutil
import subprocess
import sys

import nbformat
import pytest

from built import ROOT, read_html
from burnside import Colorings, boards
from tilebook import kernel

HEADER = """---
jupytext: {text_representation: {format_name: myst}}
kernelspec: {name: python3, display_name: Python 3}
---
"""
CHAPTER = r"""
# Chapter

```{code-cell}
import numpy, sympy
from IPython.display import HTML, SVG
from burnside import ANSWER

name = '<b>&"$x$'
HTML(f'<table class="burnside-scorecard"><tr><td><a href="#why">{ANSWER}</a></td></tr></table>')
```

(why)=
## Why

{eval}`ANSWER`; {eval}`numpy.int64(-5000)`; {eval}`sympy.Integer(10)**20`; {eval}`name`;
{eval}`sympy.Rational(105, 4)`

```{code-cell}
---
alt: >
  A picture of {eval}`late` things.
caption: >
  Notice: {eval}`late` things.
---
late = 2000
SVG('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
```

::::{exercise} A title
:label: ex-one
:class: challenge

The question, after {cite:t}`porter2023`, on $|G|$.

:::{hint}
A nudge.
:::
::::

```{code-cell}
:tags: [remove-input]
HTML('<div class="burnside-answer"></div>')
```

:::{solution-start} ex-one
:::

```{code-cell}
late = 3000
```

It is {eval}`late`.

:::{solution-end}
:::

Last [words](#references).
"""
MARKUP = r"""
# Markup

```{code-cell}
:tags: [remove-input]
from math import comb, factorial
import sympy
k, n = sympy.Symbol("k"), 12
```

:::{admonition} In this chapter
:class: opening

**You will learn** to count.

**You need** [the first chapter](#why).
:::

(sums)=
## Sums

The {dfn}`orbits <orbit>` and an {dfn}`Éclair`. [See `n`.]{.python} A {term}`tile`, and
{term}`Euler's function`.

$2^{eval}`n` = {eval}`2**n`$ and {worked}`(3**6 + 6 * 3**3 - (n - 2)) / (comb(4, 2) * factorial(2))`

$$
{worked}`(n + 1)**2` \ne {eval}`k**2`
$$ (eq-square)

::::{prf:example} Necklaces
:label: necklaces

```{burnside-table} 6
:columns: cycles

identity | 1 | {eval}`n // 3` | 2**4
quarter turn | 2 | 1 | 2
half turn, $r^2$ | 1 | 2 | 2**2
```
::::

```{burnside-table} k * (k + 1) / 2
identity | 1 | k**2
swap | 1 | k
```

{.python}
A paragraph about Python.

```{code-cell}
print("An output that stays.")
```

```{code-cell}
:tags: [hide-input, python]
print("An output that goes.")
```

(in-python)=
{.python}
### A subsection in Python

Words of the subsection.

{.optional .python}
## More

Words of the section. {index}`An orbit's size <orbit; size of>`.

```{index} see: class; orbit
```

## Exercises

:::{exercise} Typing
:label: ex-typing
:class: drill python

Words of the exercise.
:::

:::{solution} ex-typing
Typed.

```python
eighty = "characters, which is as long as a line of code in the book may get..."
```
:::

```{moved}
ex-far
old-heading far
eq-old eq-square
```
"""
UNDER = """
(far)=
# A page under a chapter

## Its section

The group $D_4$ moves the vertices.

:::{exercise} Far
:label: ex-far
:class: standard

What is an {index}`orbit`? Ask {index}`him <Burnside, W.>` about {index}`Euler's function`.
:::

:::{solution} ex-far
See {numref}`ex-typing`.
:::

:::{prf:proof}
*Plain.* So it is.
:::

```{glossary}
tile
  A piece.

Euler's function
  A count.
```
"""


def make_book(folder, chapter, markup="# Markup", under="# Under"):
    shutil.copytree(ROOT / "book", folder / "book", ignore=shutil.ignore_patterns("*.md", "__pycache__"))
    shutil.copy(ROOT / "_config.yml", folder)
    shutil.copy(ROOT / "book/references.md", folder / "book")
    (folder / "book/chapter.md").write_text(HEADER + chapter, "utf-8")
    (folder / "book/cards.md").write_text("# Cards\n")
    for name in "abc":  # Sphinx reads in parallel from six pages up
        (folder / f"book/{name}.md").write_text(f"# Page {name}\n\n:::{{prf:lemma}}\nTrue.\n:::\n")
    (folder / "book/markup.md").write_text(markup, "utf-8")
    (folder / "book/under.md").write_text(under, "utf-8")
    (folder / "book/terms.md").write_text("# Terms\n\n```{subject-index}\n```\n")
    pages = "file: book/chapter, {file: book/markup, sections: [file: book/under]}, "
    pages += ", ".join(f"file: book/{name}" for name in [*"abc", "terms", "references"])
    (folder / "_toc.yml").write_text(
        f"format: jb-book\nroot: book/cards\nparts: [{{caption: One, numbered: 2, chapters: [{pages}]}}]"
    )
    (folder / "src/burnside").mkdir(parents=True)
    (folder / "src/burnside/__init__.py").write_text("ANSWER = 1234567")


def build(folder):
    """Build as `make book` does."""
    skip = "import sys; sys.modules['rfc3987_syntax'] = None"  # jsonschema would spend two seconds on it
    command = [sys.executable, "-c", f"{skip}; from jupyter_book.cli.main import main; main()", "build", "."]
    return subprocess.run(
        [*command, "--warningiserror", "--keep-going", "--nitpick"],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder / "src")},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    make_book(folder, CHAPTER, HEADER + MARKUP, UNDER)
    (folder / "book/cards.md").write_text("# Cards\n\n```{scorecard} chapter\n```\n")
    result = build(folder)
    assert result.returncode == 0, result.stdout
    return folder


def page(book, name="chapter"):
    return read_html(book / f"_build/html/book/{name}.html").article


def test_eval_writes_values_as_prose(book):
    expected = '1,234,567; −5,000; 100,000,000,000,000,000,000; <b>&"$x$;\n\\(\\frac{105}{4}\\)'
    assert page(book).select_one("#why > p").text == expected


def test_dollar_signs_in_a_value_are_not_typeset(book, visit):
    paragraph = visit(book / "_build/html/book/chapter.html").locator("#why > p").first
    assert '<b>&"$x$' in paragraph.inner_text()
    assert paragraph.locator("mjx-container").count() == 1


def test_caption_and_alt_text_see_their_own_cell(book):
    figure = page(book).figure
    assert figure.img["alt"] == "A picture of 2,000 things."
    assert figure.figcaption.text.strip() == "Figure 1.1 Notice: 2,000 things.#"


def test_exercise_holds_its_hint_answer_box_and_solution(book):
    exercise = page(book).select_one("#ex-one")
    assert exercise.p.text == "Exercise 1.1 A title challenge"
    parts = exercise.select("details.hint, .burnside-answer, details.solution")
    assert [part["class"] for part in parts] == [["hint"], ["burnside-answer"], ["solution"]]
    assert "It is 3,000." in parts[-1].text


def formulas(element):
    return [
        math.find_all(string=True, recursive=False)[-1].strip()[2:-2].strip()
        for math in element.select(".math")
    ]


def test_formulas_hold_computed_values(book):
    assert formulas(page(book, "markup"))[:3] == [
        "2^{12} = {4{,}096}",
        r"\frac{3^{6} + 6 \cdot 3^{3} - (12 - 2)}{\binom{4}{2} \cdot 2!} = \frac{881}{12}",
        r"(12 + 1)^{2} = 169 \ne {k^{2}}",
    ]


def test_burnsides_table_is_typeset_with_its_sum(book):
    markup = page(book, "markup")
    assert [cell.text for cell in markup.select("#necklaces tr")[1].select("td")] == [
        "identity",
        r"\(1\)",
        "4",
        r"\(2^{4} = 16\)",
    ]
    assert ["".join(formulas(average)) for average in markup.select(".burnside-sum")] == [
        r"\dfrac{1}{4}\,\bigl(16{}+ 2 \cdot 2{}+ 4\bigr){}= \dfrac{24}{4} = 6",
        r"\dfrac{1}{2}\,\bigl(k^{2}{}+ k\bigr)",
    ]


def test_a_problem_gives_its_rows_and_checks_an_authors():
    names = {"squares": Colorings(boards.polygon(4), 2, on="edges")}
    rows = [row[1:] for row in kernel.own_rows(names, "squares")]
    assert kernel.burnside_sum(names, rows, "squares")[1][-1].endswith("= 6")
    with pytest.raises(ValueError, match="the rows say"):  # the right answer from the wrong rows
        kernel.burnside_sum(names, [["1", "2**4"], ["1", "2"], ["2", "3"]], "squares")


def test_a_page_under_a_chapter_continues_its_numbers(book):
    markup, under = page(book, "markup"), page(book, "under")
    assert [h2.text for h2 in markup.select("h2")] == [
        "2.1. Sums#",
        "2.2. More (optional, Python)#",
        "2.3. Exercises#",
    ]
    assert markup.select_one("#ex-typing > p").text == "Exercise 2.1 Typing (Python) drill"
    assert under.h1.text == "2.4. A page under a chapter#"
    assert under.select_one("#ex-far .caption-number").text == "Exercise 2.2 "


def test_index_names_sections_and_marks_definitions(book):
    index = page(book, "terms").select_one(".subject-index")
    lines = [line.text for line in index.select("p:not(.rubric)")]
    assert lines[:4] == ["Burnside, W., 2.4", "class, see orbit", "Éclair, 2.1", "Euler’s function, 2.4"]
    assert lines[4:] == ["orbit, 2.1, 2.4", "size of, 2.2", "tile, 2.4"]
    definition = index.select("a:has(strong)")[1]["href"].removeprefix("markup.html")
    assert page(book, "markup").select_one(definition).text == "orbits"


def test_a_proof_has_a_bold_head(book):
    assert (
        page(book, "under")
        .select_one("div.proof p")
        .decode_contents()
        .startswith("<strong>Proof.</strong> <em>")
    )


def test_a_term_links_to_the_glossary_even_with_an_apostrophe(book):
    links = [term.parent["href"] for term in page(book, "markup").select(".std-term")]
    assert links == ["under.html#term-tile", "under.html#term-Eulers-function"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("ex-far", "under.html#ex-far"),
        ("old-heading", "under.html#far"),
        ("eq-old", "markup.html#equation-eq-square"),
    ],
)
def test_an_old_address_leads_to_the_new_one(book, visit, old, new):
    folder = (book / "_build/html/book").as_uri()
    tab = visit(f"{folder}/a.html")
    tab.goto(f"{folder}/markup.html#{old}", wait_until="commit")
    tab.wait_for_url(f"{folder}/{new}")


ABOUT_PYTHON = ["See n", "about Python", "print(", "Show the code", "that goes", "A subsection", "Words of"]
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {configurable: true, get() { throw Error() }})"


def test_switch_hides_all_code_and_is_remembered(book, visit):
    tab = visit(book / "_build/html/book/markup.html")
    article = tab.locator("article")
    assert all(words in article.inner_text() for words in ABOUT_PYTHON)
    tab.get_by_role("button", name="Hide code").click()
    tab.reload()
    assert [words for words in ABOUT_PYTHON if words in article.inner_text()] == []
    assert all(words in article.inner_text() for words in ["An output that stays", "More", "Typing"])

    tab.goto(tab.url.replace("markup", "chapter"))
    assert "import" not in article.inner_text()
    tab.get_by_role("button", name="Show code").click()
    assert "import" in article.inner_text()


def test_switch_needs_no_storage_and_acts_before_the_page_is_drawn(book, browser):
    tab = browser.new_page()
    tab.add_init_script(NO_STORAGE)
    tab.add_init_script(
        "new MutationObserver(() => {"
        "if (document.body) window.atFirst ??= `${document.documentElement.dataset.code}` })"
        ".observe(document, {childList: true, subtree: true})"
    )
    tab.goto((book / "_build/html/book/markup.html").as_uri())
    tab.get_by_role("button", name="Hide code").click()
    tab.locator("a.left-prev").click()
    tab.wait_for_url("**/chapter.html")
    assert tab.evaluate("atFirst") == "hidden"
    tab.close()


def test_eighty_characters_fit_in_a_solution_on_a_laptop(book, visit):
    tab = visit(book / "_build/html/book/markup.html")
    tab.set_viewport_size({"width": 1280, "height": 900})
    tab.get_by_text("Solution", exact=True).click()
    code = tab.locator("details.solution pre")
    assert len(code.inner_text().strip()) == 80
    assert code.evaluate("code => code.scrollWidth <= code.clientWidth")


def test_search_leads_with_a_definition_and_gives_no_solution_away(book, visit):
    address = (book / "_build/html/search.html").as_uri()
    tab = visit(f"{address}?q=orbit")
    assert tab.locator("#search-results a").first.get_attribute("href") == "book/markup.html#sums"
    tab.goto(f"{address}?q=typed")
    assert tab.locator("#search-results li p").all_inner_texts() == ["Words of the exercise."]
    tab.goto(f"{address}?q=piece")
    assert tab.locator("#search-results a").get_attribute("href") == "book/under.html#term-tile"


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("Example 2.1", "markup.html#sums"),
        ("exercise 2.2", "under.html#ex-far"),
        ("d4 vertex", "under.html#its-section"),
        ("under section", "under.html#its-section"),
    ],
)
def test_search_finds_numbers_groups_and_the_title_of_a_page(book, visit, query, first):
    tab = visit(f"{(book / '_build/html/search.html').as_uri()}?q={query}")
    assert tab.locator("#search-results a").first.get_attribute("href") == f"book/{first}"


def test_notebook_runs_unseen_cells_and_has_no_signposts(book):
    cells = nbformat.read(book / "_build/html/_sources/book/markup.ipynb", as_version=4).cells
    assert any("sympy.Symbol" in cell.source and cell.metadata.jupyter.source_hidden for cell in cells)
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    assert "| identity | $1$ | 4 | $2^{4} = 16$ |" in prose and "**orbits**" in prose
    assert "has moved" not in prose


def test_only_a_change_runs_a_chapter_again(book, tmp_path):
    book = shutil.copytree(book, tmp_path / "moved")
    assert build(book).returncode == 0
    assert "0 added, 0 changed" in build(book).stdout

    (book / "src/burnside/__init__.py").write_text("ANSWER = 99")
    assert build(book).returncode == 0
    assert str(page(book, "cards").td.a) == '<a href="chapter.html#why">99</a>'

    (book / "book/chapter.md").write_text(HEADER + CHAPTER.replace("{ANSWER}", "{ANSWER + 1}"), "utf-8")
    assert build(book).returncode == 0
    assert page(book, "cards").td.text == "100"


FAULTS = {
    "```{code-cell}\nimport sys; print('noise', file=sys.stderr)\n```": "stderr was found",
    "{eval}`unknown`": "NameError",
    "```{code-cell}\nfrom IPython.display import SVG; SVG('<svg/>')\n```": "give it `alt` text",
    ":::{exercise} No grade\n:label: ex-two\nWhy?\n:::": "exercise ex-two needs",
    "[a link](#nowhere)": "nowhere",
    "```{burnside-table} 3\nidentity | 1 | 2\n```": "the rows average 2, not 3",
    "```{burnside-table} 3\nidentity | 3\n```": "each row needs",
    "```{moved}\nlost\n```": "lost has moved to an undefined label",
    "```{code-cell}\n:tags: [remove-cell]\n1\n```": "not remove-cell",
}


@pytest.mark.parametrize("faults", [{"```{code-cell}\n1 / 0\n```": "ZeroDivisionError"}, FAULTS])
def test_a_fault_fails_this_build_and_the_next(tmp_path, faults):
    make_book(tmp_path, "\n\n".join(["# Chapter", *faults]))
    for _ in range(2):
        result = build(tmp_path)
        assert result.returncode != 0
        assert [message for message in faults.values() if message not in result.stdout] == []
