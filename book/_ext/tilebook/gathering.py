"""Directives that show something from other pages, and so must wait until every page has been read."""

from collections.abc import Callable

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.docutils import SphinxDirective


class placeholder(nodes.General, nodes.Element):
    """Stands for such a directive. It has its `name` and `arguments`, and the `docname` of its page."""


def write_at_every_build(env: BuildEnvironment) -> None:
    """Mark the page that is being read, since Sphinx doesn't know that it depends on others."""
    env.metadata[env.docname]["depends_on_others"] = True


def marked_pages(app: Sphinx, env: BuildEnvironment) -> list[str]:
    return [docname for docname, metadata in env.metadata.items() if "depends_on_others" in metadata]


def add_gathering_directive(
    app: Sphinx, name: str, gather: Callable[[Sphinx, placeholder], list[nodes.Node]], *, arguments: int
) -> None:
    """What `gather` returns takes the place of the directive."""

    class Directive(SphinxDirective):
        required_arguments = arguments

        def run(self) -> list[nodes.Node]:
            write_at_every_build(self.env)
            node = placeholder(name=name, arguments=self.arguments, docname=self.env.docname)
            self.set_source_info(node)
            return [node]

    def fill(app: Sphinx, doctree: nodes.document, docname: str) -> None:
        for node in list(doctree.findall(placeholder)):
            if node["name"] == name:
                node.replace_self(gather(app, node))

    app.add_directive(name, Directive)
    app.connect("doctree-resolved", fill)


def setup(app: Sphinx) -> None:
    app.add_node(placeholder)
    app.connect("env-updated", marked_pages)
