"""What a reader sees of a message, from simcord or from the stand-in server.

Only this module knows where a message keeps its text, and what marks a tracker or a refusal.
"""

import re

REFUSAL_MARK = "🚫 "


def markup(message):
    """All of a message's text as it was sent, for tests of escaping, mentions and lengths."""
    parts = [message.content]
    for embed in message.embeds:
        parts += _embed_parts(embed if isinstance(embed, dict) else embed.to_dict())
    return "\n".join(filter(None, parts))


def _embed_parts(embed):
    yield embed.get("author", {}).get("name")
    yield embed.get("title")
    yield embed.get("description")
    for field in embed.get("fields", ()):
        yield field["name"]
        yield field["value"]
    # Discord draws a footer as it is, which is what Markdown does with escaped text.
    yield re.sub(r"[\\*_~`|<\[\]@#]|:(?=//)", r"\\\g<0>", embed.get("footer", {}).get("text", ""))


def shown(text):
    """Roughly as Discord draws it: no markup, no escapes, ordinary spaces."""
    bare = re.sub(r"\\(.)|\*\*|~~", lambda match: match[1] or "", text)
    return bare.replace("\N{NO-BREAK SPACE}", " ").replace("\N{NARROW NO-BREAK SPACE}", " ")


def messages_in(source):
    """Those that answered an interaction, or those of a list, or the one given."""
    if hasattr(source, "followups"):
        source = [source.response, *source.followups]
    elif hasattr(source, "follow_ups"):
        source = [source.reply, *source.follow_ups]
    return [message for message in source if message] if isinstance(source, list) else [source]


def said(source):
    """The text of a message, of a list of them, or of all the answers to an interaction."""
    return "\n".join(shown(markup(message)) for message in messages_in(source))


def is_tracker(message):
    return re.match(r"⚔️ \*\*.*\*\* · ", markup(message)) is not None


def is_refusal(source):
    return any(said(message).startswith(REFUSAL_MARK) for message in messages_in(source))
