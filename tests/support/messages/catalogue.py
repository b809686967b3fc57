"""Finding a catalogue message in what the bot said, by its key and whatever its wording."""

import re
from dataclasses import dataclass
from functools import cache

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

from bot.text.words import Words, sources
from tests.support.messages.reading import said, shown

_ANYTHING = r"([^\n]*?)"


def phrase(key, /, language="en", **variables):
    """A message as a reader sees it. It needs all of its variables."""
    return shown(Words(language).plain(key, **variables))


def says(source, key, /, language="en", **variables):
    """Whether a text, a message or an answer holds this message, with the variables given."""
    return times_said(source, key, language, **variables) > 0


def times_said(source, key, /, language="en", **variables):
    text = source if isinstance(source, str) else said(source)
    return len(re.findall(rf"(?<!\w){pattern(key, language, **variables)}(?!\w)", text))


def pattern(key, /, language="en", **variables):
    """A regular expression for the message."""
    return Like(key, variables).regex(language)


def like(key, /, **variables):
    """For a variable that is itself a message."""
    return Like(key, variables)


def containing(*pieces):
    """For a variable that holds these texts or messages, in this order."""
    return Containing(pieces)


def matching(regex):
    """For a variable of which only the shape is known."""
    return Matching(regex)


@dataclass(frozen=True)
class Like:
    key: str
    variables: dict

    def regex(self, language):
        """Each variable that was not given is a group, which takes anything within a line."""
        message = messages(language)[self.key]
        unknown = self.variables.keys() - variables_of(message, language)
        if unknown:
            raise LookupError(f"{self.key} has no variable {sorted(unknown)}")
        return _regex(message, language, self.variables)


@dataclass(frozen=True)
class Containing:
    pieces: tuple

    def regex(self, language):
        pieces = (rf"(?<!\w){_value(piece, language)}(?!\w)" for piece in self.pieces)
        return _ANYTHING + _ANYTHING.join(pieces) + _ANYTHING


@dataclass(frozen=True)
class Matching:
    source: str

    def regex(self, language):
        return f"(?:{self.source})"


@cache
def messages(language):
    entries = (entry for source in sources(language) for entry in FluentResource(source).body)
    return {entry.id.name: entry.value for entry in entries if isinstance(entry, ast.Message)}


def variables_of(node, language):
    match node:
        case ast.Pattern(elements=parts):
            return {name for part in parts for name in variables_of(part, language)}
        case ast.Placeable(expression=inner) | ast.Variant(value=inner):
            return variables_of(inner, language)
        case ast.SelectExpression(selector=selector, variants=variants):
            return {name for part in (selector, *variants) for name in variables_of(part, language)}
        case ast.MessageReference():
            return variables_of(messages(language)[node.id.name], language)
        case ast.VariableReference():
            return {node.id.name}
    return set()


def _regex(node, language, given):
    match node:
        case ast.Pattern(elements=parts):
            return "".join(_regex(part, language, given) for part in parts)
        case ast.Placeable(expression=inner):
            return _regex(inner, language, given)
        case ast.TextElement(value=text):
            return re.escape(shown(text))
        case ast.StringLiteral():
            return re.escape(shown(node.parse()["value"]))
        case ast.MessageReference():
            return _regex(messages(language)[node.id.name], language, given)
        case ast.VariableReference():
            return _value(given[node.id.name], language) if node.id.name in given else _ANYTHING
        case ast.SelectExpression():
            variants = _possible(node, language, given)
            return f"(?:{'|'.join(_regex(v.value, language, given) for v in variants)})"
    raise NotImplementedError(node)


def _possible(select, language, given):
    """The variant that Fluent picks, or all of them if what decides was not given."""
    name = select.selector.id.name
    if not isinstance(given.get(name), str | int):
        return select.variants
    numbered = (
        f"{'*' * variant.default}[{getattr(variant.key, 'name', None) or variant.key.value}] {n}"
        for n, variant in enumerate(select.variants)
    )
    picked = _format("{ $value ->\n " + "\n ".join(numbered) + "\n }", given[name], language)
    return [select.variants[int(picked)]]


def _value(value, language):
    if isinstance(value, Like | Containing | Matching):
        return value.regex(language)
    return re.escape(value if isinstance(value, str) else _format("{ $value }", value, language))


@cache
def _format(source, value, language):
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(f"it = {source}\n"))
    return shown(bundle.format_pattern(bundle.get_message("it").value, {"value": value})[0])
