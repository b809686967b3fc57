"""What a character's XP can buy, and one purchase to confirm."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from bot.party.spending import Quote, Spender
from bot.text.markup import Markup
from bot.text.party import price_words
from bot.text.words import Words
from bot.ui.card import OFFSET, Card, Controls, Form, Row
from bot.ui.inputs import Option, TextField
from bot.ui.sheets.cards import COLOURS, thumbnail
from rules import limits
from rules.progress import Upgrade

_MOST_NAMED = 8
_STEPS = (*range(1, 16), 20, 25, 30, 40, 50, 75, 100)


def offers(buyer: Spender, words: Words, note: str = "") -> Card:
    controls, label = Controls(leading=(buyer.record.id,)), words.plain
    title = words("spend-title", name=buyer.record.name, xp=buyer.xp)
    lines = list(_price_lines(buyer, words)) or [words("spend-nothing")]
    under_cap = [each for each in buyer.upgrades if each.room]
    skills = [_option(each, buyer, label) for each in under_cap if each.key == "skill"]
    others = [_option(each, buyer, label) for each in under_cap if each.key != "skill"]
    rows = [
        controls.menu(label("spend-pick"), others, "xp_pick"),
        controls.menu(label("spend-pick-skill"), skills, "xp_pick", OFFSET),
        [controls.button(label("button-back-to-sheet"), "sheet", 0)],
    ]
    return _card(buyer, [*filter(None, [note]), f"### {title}", *lines], rows, words)


def _price_lines(buyer: Spender, words: Words) -> Iterator[Markup]:
    """Those that cost the same share a line, the cheapest first."""
    by_price: dict[tuple[int, str], list[Markup]] = defaultdict(list)
    capped = []
    for each in buyer.upgrades:
        name = price_words.name(each, words)
        if each.room:
            kind: str = "point" if each.is_gradual else each.key
            now = str(each.now) if each.is_gradual else ""
            by_price[each.price.xp, kind].append(words.join([name, now], "\N{NO-BREAK SPACE}"))
        elif each.key == "talent":
            capped.append(words("spend-capped-at", name=words("price-talent"), cap=each.price.cap))
        else:
            cap = each.price.cap if each.is_gradual else limits.LIST
            capped.append(words("spend-capped-at", name=name, cap=cap))
    for (xp, kind), names in sorted(by_price.items()):
        price = words.bold(words(f"spend-price-{kind}", xp=xp))
        line = words("labelled", label=price, text=words.some_of(names, _MOST_NAMED))
        yield Markup(f"{'✅' if xp <= buyer.xp else '🔒'} {line}")
    if capped:
        yield words("spend-capped", names=words.some_of(list(dict.fromkeys(capped)), _MOST_NAMED))


def _option(upgrade: Upgrade, buyer: Spender, label: Words) -> Option:
    xp, steps = upgrade.price.xp, upgrade.affordable(buyer.xp)
    if not steps:
        about = label("spend-option-too-dear", xp=xp, missing=xp - buyer.xp)
    elif upgrade.is_gradual:
        about = label("spend-option", xp=xp, now=upgrade.now, best=upgrade.now + steps)
    else:
        about = label("sheet-xp", xp=xp)
    return Option(price_words.name(upgrade, label), f"{upgrade.key}:{upgrade.name}", about)


def confirmation(buyer: Spender, upgrade: Upgrade, steps: int, words: Words) -> Card:
    controls, label = Controls(leading=(buyer.record.id,)), words.plain
    quote = Quote.of(upgrade, steps)
    lines = [
        f"### {words.text(buyer.record.name)}",
        change(upgrade, quote, words),
        _before_and_after(words("edit-xp"), buyer.xp, buyer.xp - quote.cost, words),
    ]
    if upgrade.is_gradual:
        lines.append(words.small(words("spend-terms", xp=upgrade.price.xp, cap=upgrade.price.cap)))
    elif upgrade.key == "talent":
        lines.insert(2, words.italic(words(f"spend-talent-{upgrade.name}")))
    most = upgrade.affordable(buyer.xp)
    amounts = [
        Option(
            label("spend-steps", steps=n, after=upgrade.now + n, xp=upgrade.cost(n)),
            str(n),
            chosen=n == steps,
        )
        for n in (*(n for n in _STEPS if n < most), most)
        if most > 1
    ]
    agreed = (quote.key, quote.before, quote.after, quote.cost, quote.name)
    verb = "button-spend-ask" if buyer.needs_approval else "button-spend-buy"
    rows = [
        controls.menu(label("spend-how-many"), amounts, "xp_steps", upgrade.key, upgrade.name),
        [
            controls.button(label(verb, xp=quote.cost), "xp_buy", *agreed, style="success"),
            controls.button(label("button-back"), "xp"),
        ],
    ]
    return _card(buyer, lines, rows, words)


def change(upgrade: Upgrade, quote: Quote, words: Words) -> Markup:
    name = price_words.name(upgrade, words)
    if upgrade.key == "talent":
        return words("spend-new-talent", name=words.bold(name))
    if upgrade.key == "new_skill":
        return words("spend-new-skill", name=words.bold(name), value=quote.after)
    return _before_and_after(name, quote.before, quote.after, words)


def _before_and_after(name: str, before: int, after: int, words: Words) -> Markup:
    return words("labelled", label=name, text=Markup(f"{before} → {words.bold(str(after))}"))


def skill_form(sheet_id: int, words: Words) -> Form:
    label = words.plain
    hint = label("spend-skill-hint")
    name = TextField("name", label("edit-skills-name"), {}, hint, True, longest=limits.NAME)
    return Controls().form(label("price-new_skill"), [name], "xp_skill", sheet_id)


def _card(buyer: Spender, lines: Sequence[str], rows: Sequence[Row], words: Words) -> Card:
    notes = [
        words("spend-reserved", xp=buyer.reserved) if buyer.reserved else "",
        words("spend-needs-approval") if buyer.needs_approval else "",
        words("spend-fighting") if buyer.fighting else "",
    ]
    return Card(
        lines,
        rows,
        small_print=words.join(notes, " "),
        colour=COLOURS["characters"],
        portrait=thumbnail(buyer.portrait, buyer.record.name, words),
    )
