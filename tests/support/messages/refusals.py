"""Asserting that the bot refused, and why, from the answer that the user received."""

import re
from functools import cache

from tests.support.messages.catalogue import Like, like, messages
from tests.support.messages.reading import REFUSAL_MARK, messages_in, said

_PREFIX = "refused-"
_ADVISED = ("combo-over-cap", "combo-over-pool")  # the same line goes on to itemise the cost


def assert_refused(result, reason, /, language="en", **details):
    """The answer is private, and is `refused-<reason>` with the details given. Returns its text.

    `place` is the field that is named before the message, by the end of its key.
    """
    assert all(message.ephemeral for message in messages_in(result)), f"public: {said(result)}"
    return _assert_reason(result, reason, language, **details)


def assert_refused_in_channel(message, reason, /, language="en", **details):
    """For the answer to a mention, which cannot be private."""
    assert not message.ephemeral
    return _assert_reason(message, reason, language, **details)


def accepted(result):
    """Stricter than `not is_refusal`: no line of the answer objects, as a faulty draft's does."""
    assert result.acknowledged, "the bot did not answer"
    assert REFUSAL_MARK not in said(result), said(result)
    return result


def _assert_reason(source, reason, /, language="en", **details):
    text = said(source)
    assert text.startswith(REFUSAL_MARK), f"not refused: {text}"
    line = text.partition("\n")[0].removeprefix(REFUSAL_MARK)
    expected = _whole_line(reason, language, **details)
    found = reasons_for(line, language)
    assert reason in found, f"refused as {found or 'nothing known'}, not {reason}: {text}"
    assert any(regex.fullmatch(line) for regex in expected), f"not with {details}: {text}"
    return text


def reasons_for(line, language):
    """The reasons that account for most of a line: "At most {limit}." fits more than its own."""
    unexplained = {}
    for reason, regexes in _every_reason(language).items():
        if matches := [match for regex in regexes if (match := regex.fullmatch(line))]:
            unexplained[reason] = min(len("".join(match.groups(""))) for match in matches)
    return [reason for reason, left in unexplained.items() if left == min(unexplained.values())]


@cache
def _every_reason(language):
    reasons = (key.removeprefix(_PREFIX) for key in messages(language) if key.startswith(_PREFIX))
    return {reason: _whole_line(reason, language) for reason in reasons}


def _whole_line(reason, language, /, place=None, **details):
    message = Like(_PREFIX + reason, details)
    if place is None:
        forms = [message, like("refusal-at", message=message)]
    else:
        keys = (f"field-{place}", f"house-{place}")
        label = next((like(key) for key in keys if key in messages(language)), place)
        forms = [like("refusal-at", place=label, message=message)]
    advice = "( .*)?" if reason in _ADVISED else ""
    return [re.compile(form.regex(language) + advice) for form in forms]
