"""Valid input, made strange."""

import json
import re
from contextlib import suppress

_PIECES = re.compile(rb"[\w\x80-\xff]+|.", re.DOTALL)
_ODDITIES = [
    *(text.encode() for text in ("0", "-1", "9" * 30, "9" * 5000, "1e999", "NaN", "٣", "²", "½")),
    *(text.encode() for text in ("İ", "ß", "ﬃ", "e\u0301", "\u200b", "\u202e", "\ufeff", "💥")),
    *(b"1d", b"d%", b"0d0", b"100d1000", b"x50", b"**", b"[b]", b"<@1>", b"{name}", b"%s"),
    *(bytes([byte]) for byte in b"\0\xff\r\n\t \\\"'()[]{}:;,.|=+-*/#>_"),
]
_VALUES = (None, True, 0, -1, 1, 100, 1001, 10**6, 10**30, 1.5, "", " ", "x" * 41, "1/0", [], {})


def mangled(samples, random, longest):
    data = random.choice(samples)
    if random.random() < 0.8:
        with suppress(ValueError):
            if isinstance(document := json.loads(data), dict):
                return json.dumps(_reshaped(document, random)).encode()[:longest]
    pieces = _PIECES.findall(data)
    for _ in range(random.randint(1, 4)):
        start = random.randint(0, len(pieces))
        end = start + random.randint(0, 4)
        pieces[start:end] = _instead_of(pieces[start:end], samples, random, longest)
    return b"".join(pieces)[:longest]


def _instead_of(pieces, samples, random, longest):
    match random.choice(("nothing", "oddity", "graft", "graft", "shuffle", "echo")):
        case "oddity":
            return [random.choice(_ODDITIES)]
        case "graft":
            others = _PIECES.findall(random.choice(samples))
            start = random.randrange(len(others))
            return others[start : start + random.randint(1, 12)]
        case "shuffle":
            return random.sample(pieces, len(pieces))
        case "echo":  # mostly short, and now and then as long as the input may be
            unit = b"".join(pieces) or random.choice(_ODDITIES)
            length = longest ** min(1, 1.03 * random.random() ** 2)
            return [unit * (2 + int(length) // len(unit))]
    return []


def _reshaped(document, random):
    """Still JSON, so that it gets past the syntax to the meaning."""
    for _ in range(random.randint(1, 2)):
        places = list(_places(document))
        (holder, key), (other, other_key) = random.choice(places), random.choice(places)
        alike = [h[k] for h, k in places if type(h[k]) is type(holder[key])]
        value = random.choice(
            (random.choice(_VALUES), other[other_key], *random.choices(alike, k=3))
        )
        holder[key] = json.loads(json.dumps(value))
    return document


def _places(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])
