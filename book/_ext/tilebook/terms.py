"""The `{dfn}` role for a term where it is defined, and the `{subject-index}` directive that lists the terms.

Sphinx's own index page is outside the contents and the PDF, calls its links [1] and [2], and lists the API.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.roles import XRefRole
from sphinx.util.docutils import ReferenceRole
from sphinx.util.nodes import make_refnode

from .gathering import add_gathering_directive, placeholder

REFERENCE = "book/api"  # the page that lists the package's names

Entry = tuple[str, str]  # a term, and its subentry or ""


class IndexedWords(ReferenceRole):
    """{dfn}`orbit` or {index}`orbit`, or {dfn}`orbits <orbit>` where the index needs another form.

    Sphinx's own {index} would make two entries of "Burnside, William".
    """

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        defines = self.name == "dfn"
        anchor = f"index-{self.env.new_serialno('index')}"
        entry = ("single", " ".join(self.target.split()), anchor, "main" if defines else "", None)
        index = addnodes.index(entries=[entry])
        self.set_source_info(index)
        if defines:
            return [index, nodes.strong(self.rawtext, self.title, ids=[anchor], classes=["dfn"])], []
        return [index, nodes.inline(self.rawtext, self.title, ids=[anchor])], []


def curled(words: str) -> str:
    """With apostrophes as MyST sets them, and so as the glossary's entries have them."""
    return words.replace("'", "’")


class GlossaryLink(XRefRole):
    """{term}`Burnside's lemma`"""

    def process_link(self, *arguments: Any) -> tuple[str, str]:
        title, target = super().process_link(*arguments)
        return title, curled(target)


def place_name(env: BuildEnvironment, docname: str, node: nodes.Element | None) -> str:
    """The number of the nearest numbered section round a node, or else the title of its page."""
    numbers = env.toc_secnumbers.get(docname, {})
    while node is not None:
        if isinstance(node, nodes.section) and node["ids"] and (number := numbers.get(f"#{node['ids'][0]}")):
            return ".".join(map(str, number))
        node = node.parent
    return ".".join(map(str, numbers.get("") or ())) or env.titles[docname].astext()


def mentions(app: Sphinx, here: str) -> Iterator[tuple[Entry, nodes.Node]]:
    """Each index entry of the book in reading order, with its link or its "see"."""
    entries = app.env.get_domain("index").entries
    for docname in app.env.collect_relations():
        if docname == REFERENCE or not entries.get(docname):
            continue
        targets = {
            name: node for node in app.env.get_doctree(docname).findall(nodes.Element) for name in node["ids"]
        }
        for kind, value, anchor, main, _ in entries[docname]:
            term, _, rest = (words.strip() for words in curled(value).partition(";"))
            if kind in ("see", "seealso"):
                yield (term, ""), nodes.emphasis("", f"see {rest}")
                continue
            style = nodes.strong if main and not anchor.startswith("term-") else nodes.inline
            name = style("", place_name(app.env, docname, targets.get(anchor)))
            yield (term, rest), make_refnode(app.builder, here, docname, anchor, name)


def alphabetical(entry: Entry) -> list[str]:
    """Without accents or capitals, so that Pólya comes just before polygon."""
    letters = (unicodedata.normalize("NFD", words.casefold()) for words in entry)
    return ["".join(char for char in words if not unicodedata.combining(char)) for words in letters]


def subject_index(app: Sphinx, node: placeholder) -> list[nodes.Node]:
    links: dict[Entry, dict[str, nodes.Node]] = defaultdict(dict)
    for entry, link in mentions(app, node["docname"]):
        links.setdefault((entry[0], ""), {})
        if link.astext() not in links[entry] or link.next_node(nodes.strong):  # one link to a section
            links[entry][link.astext()] = link

    index = nodes.container(classes=["subject-index"])
    for letter, entries in groupby(sorted(links, key=alphabetical), lambda entry: alphabetical(entry)[0][0]):
        index += nodes.rubric("", letter.upper())
        for term, subentry in entries:
            line = nodes.paragraph("", subentry or term, classes=["subentry"] if subentry else [])
            for link in links[term, subentry].values():
                line += [nodes.Text(", "), link]
            index += line
    return [index]


def setup(app: Sphinx) -> None:
    for name in ("dfn", "index"):
        app.add_role(name, IndexedWords(), override=True)
    term = GlossaryLink(innernodeclass=nodes.inline, warn_dangling=True)
    app.add_role_to_domain("std", "term", term, override=True)
    add_gathering_directive(app, "subject-index", subject_index, arguments=0)
