import ast
from pathlib import Path

from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from bot.text.words import LANGUAGES, sources

ROOT = Path(__file__).parents[2]


class Variables(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


def entries(language):
    return [entry for source in sources(language) for entry in parse(source).body]


def messages(language):
    return {e.id.name: Variables(e).names for e in entries(language) if isinstance(e, ftl.Message)}


def test_every_line_parses_and_no_key_is_defined_twice():
    for language in LANGUAGES:
        assert [e.content for e in entries(language) if isinstance(e, ftl.Junk)] == []
        keys = [e.id.name for e in entries(language) if isinstance(e, ftl.Message)]
        assert {key for key in keys if keys.count(key) > 1} == set()


def test_both_languages_have_the_same_messages_with_the_same_variables():
    assert messages("fr") == messages("en")


def test_every_refusal_in_the_code_has_words_and_gives_them_their_details():
    known, checked = messages("en"), 0
    for path in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("rules/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("Refusal"), [ast.Constant(reason)], keywords):
                    given = {keyword.arg for keyword in keywords}
                    needed = {name.removesuffix("_count") for name in known[f"refused-{reason}"]}
                    assert None in given or needed <= given, (path.name, reason)
                    checked += 1
    assert checked > 50


def test_every_term_in_the_rules_has_words():
    named = set()
    for path in ROOT.glob("rules/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("Term"), [ast.Constant(source), _]):
                    named.add(f"term-{source}")
    assert "term-point_blank" in named
    assert named - messages("en").keys() == set()
