"""The pickers of manoeuvres, of handing over and of surrender. Build them off the event loop."""

from collections.abc import Iterator

from bot.fights.seen_fight import SeenFight
from bot.text.markup import Markup
from bot.text.words import Words
from bot.ui.card import Card, Controls, Row
from bot.ui.inputs import Option
from bot.ui.rendering import MENU_OPTIONS, button_page
from bot.ui.routes import by_ref, ref
from bot.ui.turn import chances, moves
from bot.ui.turn.targets import target_button
from rules.actions.items import hand_over
from rules.field.reach import nearest_first
from rules.field.scope import map_of
from rules.model.commands import HandOver
from rules.model.fighter import Fighter
from rules.model.squares import square_named
from rules.orders import likely, likely_manoeuvres
from rules.orders.likely_manoeuvres import KINDS, Kind, ManoeuvreChoice
from rules.refusal import Refusal
from rules.visibility.view import FightView

HAND_OVER = "hand_over"


def kind_named(text: str) -> Kind:
    if text not in KINDS:
        raise Refusal("unknown-button")
    return text


def token(choice: ManoeuvreChoice) -> tuple[str, str, str]:
    return choice.kind, choice.square or "", ref(choice.target)


def choice_from(view: FightView, kind: str, square: str, target: str) -> ManoeuvreChoice:
    name = by_ref(view.fighters, target).name if target else None
    return ManoeuvreChoice(kind_named(kind), name, square_named(square) if square else None)


def menu(seen_fight: SeenFight, actor: Fighter, words: Words) -> Row:
    """Those that are possible, each with what it does."""
    label, controls = words.plain, Controls(seen_fight.fight_ref)
    offered = list(_options(seen_fight.view, actor, label))
    return controls.menu(label("menu-manoeuvres"), offered, "manoeuvre", ref(actor.name))


def _options(view: FightView, actor: Fighter, label: Words) -> Iterator[Option]:
    for kind in KINDS:
        if kind == "hide":
            if choice := likely_manoeuvres.hiding(view, actor):
                command = likely.playable(view, actor, choice.command(view, actor))
                assert command is not None
                notes: list[str] = [chances.in_short(view, command, label)]
                notes += [*moves.outcome(view, actor, command, label), about(view, kind, label)]
                yield Option(label("manoeuvre-hide"), kind, label.join(notes, " · "))
        elif first := likely_manoeuvres.targets(view, actor, kind)[:1]:
            command = ManoeuvreChoice(kind, first[0].name).command(view, actor)
            if likely_manoeuvres.could_play(view, actor, command):
                yield Option(label(f"manoeuvre-{kind}") + "…", kind, about(view, kind, label))
    if _gifts(view, actor):
        yield Option(label("manoeuvre-hand_over") + "…", HAND_OVER, label("about-hand_over"))


def about(view: FightView, kind: Kind, words: Words) -> Markup:
    """What it does, short enough for a menu's option."""
    house = view.house
    penalty = house.held_penalty if kind == "grapple" else house.prone_penalty
    return words(f"about-{kind}{'-on-map' * bool(kind == 'shove' and view.map)}", penalty=penalty)


def outcome(view: FightView, actor: Fighter, choice: ManoeuvreChoice, words: Words) -> Markup:
    """Where a shove on a map would send its target."""
    if not (view.map and choice.kind == "shove" and choice.target):
        return Markup()
    if (command := likely.playable(view, actor, choice.command(view, actor))) is None:
        return Markup()
    return landing(view, likely_manoeuvres.landing(view, actor, command, choice.target), words)


def landing(view: FightView, square: str | None, words: Words) -> Markup:
    if square is None:
        return words("shove-blocked")
    return words(
        "shove-drop" if map_of(view).ground(square) == "drop" else "shove-to", square=square
    )


def target_picker(
    seen_fight: SeenFight, actor: Fighter, kind: Kind, page_number: int, words: Words
) -> Card:
    view, controls, who = seen_fight.view, Controls(seen_fight.fight_ref), ref(actor.name)
    page = button_page(likely_manoeuvres.targets(view, actor, kind), page_number)
    if not page.items:
        raise Refusal("no-target-in-sight")
    choices = [likely_manoeuvres.on(view, actor, kind, target) for target in page.items]
    buttons = [
        target_button(view, controls, actor, t, words, "manoeuvre-on", who, *token(choice)[:2])
        for t, choice in zip(page.items, choices, strict=True)
    ]
    compared = [
        (words.join([c.target or "", outcome(view, actor, c, words)], " "), c.command(view, actor))
        for c in choices
    ]
    lines = [
        words(f"pick-{kind}", name=words.bold(actor.name)),
        words.small(about(view, kind, words)),
        *chances.compared(view, compared, words),
    ]
    return Card("\n".join(lines), [buttons, page.turners(controls, "manoeuvre", who, kind)])


def _gifts(view: FightView, actor: Fighter) -> dict[str, int]:
    """What some ally could take, and how many of it."""
    gifts = {}
    for item, left in hand_over.to_give(actor).items():
        for ally in hand_over.takers(view, actor, item)[:1]:
            gift = HandOver(by=actor.name, item=item, target=ally.name)
            if likely_manoeuvres.could_play(view, actor, gift):
                gifts[item] = left
    return gifts


def stocked(item: str, count: int) -> str:
    return f"{item} ×{count}" if count > 1 else item


def counts(left: int) -> list[int]:
    """As many as a menu holds, the last being all of them."""
    return [*range(1, min(left, MENU_OPTIONS)), left]


def item_picker(seen_fight: SeenFight, actor: Fighter, page_number: int, words: Words) -> Card:
    controls = Controls(seen_fight.fight_ref, (ref(actor.name),))
    page = button_page(list(_gifts(seen_fight.view, actor).items()), page_number)
    if not page.items:
        raise Refusal("nothing-to-hand-over", name=actor.name)
    buttons = [controls.button(stocked(*gift), "gift", ref(gift[0]), 1) for gift in page.items]
    text = words("pick-gift", name=words.bold(actor.name))
    return Card(text, [buttons, page.turners(controls, "manoeuvre", HAND_OVER)])


def taker_picker(
    seen_fight: SeenFight, actor: Fighter, item: str, count: int, page_number: int, words: Words
) -> Card:
    view, left = seen_fight.view, hand_over.to_give(actor).get(item, 0)
    controls = Controls(seen_fight.fight_ref, (ref(actor.name), ref(item)))
    if not 0 < count <= left:
        raise Refusal("not-that-many", name=actor.name, item=item, left=left)
    page = button_page(nearest_first(actor, hand_over.takers(view, actor, item)), page_number, 2)
    amounts = [Option(f"{item} ×{n}", str(n), chosen=n == count) for n in counts(left)]
    rows = [
        controls.menu(words.plain("menu-how-many"), amounts if left > 1 else [], "gift"),
        [target_button(view, controls, actor, t, words, "hand-over", count) for t in page.items],
        page.turners(controls, "gift", count),
    ]
    return Card(words("pick-taker", name=words.bold(actor.name), gift=stocked(item, count)), rows)


def surrender(
    seen_fight: SeenFight, actor: Fighter, key: str, words: Words, *, private: bool
) -> Card:
    """`key` is that of the pending command. Cancel could not take a public question away."""
    controls, label = Controls(seen_fight.fight_ref), words.plain
    duel = "-duel" if seen_fight.duellists else ""
    confirm = label("button-yield" if duel else "button-confirm-surrender")
    lines = [
        words(f"confirm-surrender{duel}", name=words.bold(actor.name)),
        words("nothing-played"),
    ]
    buttons = [controls.button(confirm, "anyway", key, style="danger"), controls.cancel(words)]
    return Card("\n".join(lines), [buttons if private else buttons[:1]])


def surrendered(seen_fight: SeenFight, actor: Fighter, words: Words) -> Card:
    key = "surrendered-duel" if seen_fight.duellists else "surrendered"
    return Card(words(key, name=words.bold(actor.name)))
