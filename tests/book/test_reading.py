"""What a reader does on the site: the menus, the figures, wide tables and the search."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from accessibility import violations

NO_STORAGE = "Object.defineProperty(window, 'localStorage', {configurable: true, get() { throw Error() }})"


@pytest.mark.parametrize("storage", [True, False])
def test_phone_menu_opens_and_leads_to_a_chapter(visit, storage):
    page = visit("references", phone=True, dark=True)
    if not storage:
        page.add_init_script(NO_STORAGE)
        page.reload()
    assert page.get_attribute("html", "data-theme") == "dark"
    link = page.locator("nav.bd-links a[href='tsuro.html']")
    expect(link).not_to_be_in_viewport()
    page.locator("button.primary-toggle:visible").tap()
    link.tap()
    expect(page.locator("article h1")).to_contain_text("Tsuro")


def test_contents_drawer_closes_on_the_chosen_section(visit):
    page = visit("lemma", phone=True)
    buttons = page.locator(".bd-header-article :is(a, button):visible")
    boxes = buttons.evaluate_all("all => all.map(button => button.getBoundingClientRect())")
    assert all(box["left"] >= 0 and box["right"] <= 390 and box["top"] < 30 for box in boxes)

    page.locator("button.secondary-toggle:visible").tap()
    page.locator("dialog[open] a[href='#exercises']").tap()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator("#exercises > h2")).to_be_in_viewport(timeout=30_000)


def test_a_figure_enlarges_and_is_saved_from_a_folder(visit, site):
    page = visit("tsuro-cubes", phone=True)
    figures = page.locator("article img[src*='_images/']")
    assert page.locator(".figure-button").count() == figures.count()

    small = page.locator("#fig-tsuro-cubes img")
    small.tap()
    large = page.locator("dialog[open] img")
    assert large.bounding_box()["width"] > 1.25 * small.bounding_box()["width"]
    saved = {}
    for kind in ("svg", "png"):
        with page.expect_download() as download:
            page.get_by_role("button", name=f"Save {kind}").tap()
        assert download.value.suggested_filename == f"fig-tsuro-cubes.{kind}"
        saved[kind] = download.value.path()
    assert saved["svg"].read_bytes() == (site / "book" / small.get_attribute("src")).read_bytes()
    with Image.open(saved["png"]) as picture:
        assert max(picture.size) == 2400 and picture.getcolors(10) is None  # large, and not blank

    page.keyboard.press("Escape")
    expect(large).to_have_count(0)
    page.locator("#fig-tsuro-cubes .figure-button").press("Enter")
    expect(large).to_be_visible()
    assert violations(page) == []


def test_the_balls_tables_fit_a_narrow_phone_with_a_wide_font(visit):
    page = visit("truchet-ball", phone=True)
    page.add_style_tag(content="article table { font-family: 'DejaVu Sans', Verdana !important }")
    page.set_viewport_size({"width": 340, "height": 720})
    tables = page.locator("table:has(th:has-text('fixed')):visible")
    expect(page.locator("table.stacked:visible").first).to_be_attached(timeout=30_000)
    edges = tables.locator("td:last-child").evaluate_all(
        "all => all.map(td => td.getBoundingClientRect().right)"
    )
    assert max(edges) <= 340


def test_every_figure_has_its_script(site):
    pictures = [path for path in site.glob("_images/*") if path.suffix != ".js"]
    assert pictures and all(path.with_name(f"{path.name}.js").is_file() for path in pictures)


def test_the_accessibility_check_sees_one_fault_among_repeats(show):
    faint = '<p style="color: #ccc">Faint words.</p>'
    page = show(f"<article><section>{'<p>Plain words.</p>' * 50}{faint}</section></article>")
    assert any("Faint words" in fault for fault in violations(page))
    assert page.locator("p").count() == 2


def test_the_accessibility_check_sees_text_in_a_formula(show):
    page = show('<mjx-math><mjx-c></mjx-c></mjx-math> <mjx-math style="color: #ccc">Faint words.</mjx-math>')
    assert any("Faint words" in fault for fault in violations(page))
    assert page.locator("mjx-c").count() == 0


@pytest.fixture
def search(visit, site):
    """`search(query)` gives the page of results."""

    def search(query, **options):
        page = visit(f"{(site / 'search.html').as_uri()}?q={query}", **options)
        expect(page.locator("#search-status")).not_to_be_empty()
        return page

    return search


def links(page):
    return page.locator("#search-results a").evaluate_all("all => all.map(a => a.getAttribute('href'))")


def test_search_opens_from_a_page_and_its_icon_covers_nothing(visit):
    page = visit("references")
    page.locator("button.search-button__button:visible").click()  # fails if there are two
    field = page.locator("input[type=search]:visible")
    field.fill("necklace")
    for _ in ("in the dialog", "above the results"):
        icon = page.locator("form.bd-search:visible .fa-magnifying-glass").bounding_box()
        assert icon["x"] + icon["width"] <= field.bounding_box()["x"]
        field.press("Enter")
        expect(page.locator("#search-results a[href*='lemma.html#']").first).to_be_visible(timeout=30_000)


@pytest.mark.parametrize(
    ("typed", "printed"),
    [("polya", "Pólya"), ("stabiliser", "stabilizer"), ("colourings centre", "coloring center")],
)
def test_search_finds_either_spelling(search, typed, printed):
    found = links(search(typed))
    assert found and found == links(search(printed))


@pytest.mark.parametrize("dark", [False, True])
def test_search_puts_the_text_first_with_clean_excerpts(search, dark):
    page = search("orbit", dark=dark, phone=dark)
    in_reference = ["api.html" in link for link in links(page)]
    assert in_reference == sorted(in_reference) and not in_reference[0] and in_reference[-1]
    page.get_by_role("button", name=re.compile(r"Show \d+ more")).first.click()
    results = page.locator("#search-results")
    expect(results).not_to_contain_text(re.compile(r"\\[(a-z]|Show the code|Print this page"), timeout=30_000)
    assert results.locator("mjx-container").count() > 0 and results.locator("mjx-merror").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    results.locator("ul + ul").evaluate("rest => rest.remove()")
    assert violations(page) == []


def test_search_says_when_it_finds_nothing(search):
    page = search("<img src=x> zzyzx")
    assert links(page) == [] and "No passage" in page.locator("#search-status").inner_text()
    assert page.locator("input[type=search]:visible").input_value() == "<img src=x> zzyzx"
