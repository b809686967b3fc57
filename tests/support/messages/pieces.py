"""The pieces of a message that are put together from several keys: health, rolls and blows."""

from tests.support.messages.catalogue import messages, phrase, times_said


def hp(left, most):
    return f"{left}/{most} {phrase('hp')}"


def terms(**values):
    """`strength=62, Fencing="+5"`: each is a `term-` key, or else a name from a sheet."""
    return ", ".join(
        f"{phrase(f'term-{name}') if f'term-{name}' in messages('en') else name} {value}"
        for name, value in values.items()
    )


def roll(purpose, face, threshold, outcome="success", **made_of):
    line = f"{phrase(f'roll-{purpose}')} {face} / {threshold} {phrase(f'outcome-{outcome}')}"
    return f"{line} ({terms(**made_of)})" if made_of else line


def attack(target, weapon, language="en"):
    """As a combo is described to its player."""
    whom = phrase("combo-attack", language, target=target)
    return f"{whom} {phrase('combo-weapon', language, weapon=weapon)}"


def attack_twice(target, weapon, language="en"):
    return f"{attack(target, weapon, language)} ×2"


def blows_told(source, language="en", **variables):
    """How many of a card's verdicts are on these blows, whatever came of them."""
    keys = ("hit", "missed", "dodged", "stopped", "no-blow")
    return sum(times_said(source, f"verdict-{key}", language, **variables) for key in keys)
