"""One event as one line of the story."""

from functools import singledispatch

from bot import events as bot_events
from bot.text.fight import arithmetic
from bot.text.markup import Markup
from bot.text.narration import bot_lines, combo_lines, gm_lines
from bot.text.words import Words
from rules.model import events, gm_events
from rules.model.combo import events as combo_events


@singledispatch
def line(event: events.Event, words: Words) -> Markup:
    """An event that has only a subject needs only its message, `told-<kind>`."""
    if isinstance(event, events.FighterEvent):
        return words(f"told-{event.kind}", name=words.bold(event.who.name))
    return words(f"told-{event.kind}")


line.register(bot_events.CalledOff, bot_lines.called_off)
line.register(bot_events.Proposed, bot_lines.proposed)
line.register(bot_events.Corrected, bot_lines.corrected)
line.register(bot_events.Ruled, bot_lines.ruled)
line.register(bot_events.GmsChanged, bot_lines.gms_changed)
line.register(bot_events.Opened, bot_lines.opened)
line.register(bot_events.Spoke, bot_lines.spoke)
line.register(bot_events.Unprompted, bot_lines.unprompted)
line.register(bot_events.Attendance, bot_lines.attendance)
line.register(bot_events.PaceSet, bot_lines.pace_set)
line.register(bot_events.Extended, bot_lines.extended)
line.register(bot_events.Erased, bot_lines.erased)
line.register(bot_events.Looted, bot_lines.looted)
line.register(bot_events.KeptXp, bot_lines.kept_xp)
line.register(combo_events.Ranked, combo_lines.ranked)
line.register(combo_events.Declared, combo_lines.declared)
line.register(combo_events.Moved, combo_lines.moved)
line.register(combo_events.ActionLost, combo_lines.action_lost)
line.register(combo_events.Wrestled, combo_lines.wrestled)
line.register(combo_events.Disarmed, combo_lines.disarmed)
line.register(combo_events.CounterTried, combo_lines.counter_tried)
line.register(combo_events.Countered, combo_lines.countered)
line.register(gm_events.ItemMoved, gm_lines.item_moved)
line.register(gm_events.GmModifiersSet, gm_lines.edge_set)
line.register(gm_events.EffectLifted, gm_lines.effect_lifted)
line.register(gm_events.SecrecyChanged, gm_lines.secrecy_changed)
line.register(gm_events.SideChanged, gm_lines.side_changed)
line.register(gm_events.SeatChanged, gm_lines.seat_changed)
line.register(gm_events.AutoChanged, gm_lines.auto_changed)
line.register(gm_events.SceneChanged, gm_lines.scene_changed)
line.register(gm_events.TestCalled, gm_lines.test_called)


@line.register
def _(event: events.ModeChanged, words: Words) -> Markup:
    return words(f"told-{'next-' if event.pending else ''}mode-{event.mode}")


@line.register
def _(event: events.Began, words: Words) -> Markup:
    order = words.some_of([who.name for who in event.order], most=12)
    if event.instigator:
        return words("told-began-by", order=order, name=words.bold(event.instigator.name))
    return words("told-began", order=order)


@line.register
def _(event: events.RoundStarted, words: Words) -> Markup:
    return words("told-round_started", round=event.number)


@line.register
def _(event: events.Decided, words: Words) -> Markup:
    if event.winner is None:
        return words("told-nobody-left")
    return words("told-decided", side=words.bold(words.side(event.winner)))


@line.register
def _(event: events.Renamed, words: Words) -> Markup:
    return words("told-renamed", name=words.bold(event.who.name), new=words.bold(event.name))


@line.register
def _(event: events.TieBroken, words: Words) -> Markup:
    rolls = [f"{who.name} {roll}" for who, roll in event.rolls]
    return words("told-tie_broken", rolls=words.some_of(rolls))


@line.register
def _(event: events.Acted, words: Words) -> Markup:
    return words(f"told-{event.action}", name=words.bold(event.who.name))


@line.register
def _(event: events.Attacked, words: Words) -> Markup:
    how = [
        words.weapon(event.weapon),
        event.martial_art or "",
        words(f"aiming-{event.aim}") if event.aim else "",
        words("term-sneak") if event.sneak else "",
    ]
    target = words.bold(event.target.name) if event.target else words("someone-unseen")
    return words(
        "told-attacked", name=words.bold(event.who.name), target=target, how=words.join(how)
    )


@line.register
def _(event: events.AbilityUsed, words: Words) -> Markup:
    names = [who.name for who in event.targets]
    others = [] if names == [event.who.name] else [words.bold(name) for name in names]
    told = words(
        "told-spell" if event.ability_kind == "spell" else "told-ability",
        name=words.bold(event.who.name),
        ability=event.ability,
        count=len(others),
        targets=words.some_of(others),
    )
    return words.join([told, words("told-free") if event.free else ""], " ")


@line.register
def _(event: events.Rolled, words: Words) -> Markup:
    return arithmetic.roll(event, words)


@line.register
def _(event: events.Damaged, words: Words) -> Markup:
    if event.amount is None:
        amount = words("damage-unknown")
    else:
        amount = words("damage", amount=event.amount)
    where = words(f"on-{event.zone}") if event.zone and event.cause == "blow" else ""
    return _health_change(
        "💀" if event.health.word == "down" else "💥", amount, where, event, words
    )


@line.register
def _(event: events.Healed, words: Words) -> Markup:
    if event.amount is None:
        amount = words("healing-unknown")
    else:
        amount = words("healing", amount=event.amount)
    told = _health_change("💚", amount, "", event, words)
    return words("told-raised", told=told) if event.raised else told


def _health_change(
    icon: str, amount: Markup, where: str, event: events.HealthChanged, words: Words
) -> Markup:
    what = words.join([words.bold(amount), where, arithmetic.working(event.working, words)], " ")
    by_gm = event.cause in ("gm", "correction")
    if event.effect and event.amount is None and not by_gm:
        what = words.bold(event.effect)  # the icon already says whether it hurts or heals
    elif cause := words(f"cause-{event.cause}") if by_gm else event.effect:
        what = words("labelled", label=cause, text=what)
    state = arithmetic.health(event.health, words)
    return words("told-health", icon=icon, what=what, name=event.who.name, health=state)


@line.register
def _(event: events.XpWon, words: Words) -> Markup:
    return words("told-xp_won", name=words.bold(event.who.name), amount=event.amount)


@line.register
def _(event: events.EffectGained, words: Words) -> Markup:
    name = words.bold(event.who.name)
    effect = combo_lines.effect_name(event.effect, words)
    return words("told-effect_gained", name=name, effect=effect, turns=event.turns or 0)


@line.register(events.EffectEnded)
@line.register(events.TurnLost)
def _(event: events.EffectEnded | events.TurnLost, words: Words) -> Markup:
    effect = combo_lines.effect_name(event.effect, words)
    return words(f"told-{event.kind}", name=words.bold(event.who.name), effect=effect)


@line.register
def _(event: events.StanceTaken, words: Words) -> Markup:
    return words(f"told-stance-{event.stance}", name=event.who.name)


@line.register
def _(event: events.Concentrated, words: Words) -> Markup:
    name = words.bold(event.who.name)
    if event.ability is None or event.needed is None:
        return words("told-concentrated-secretly", name=name)
    done = min(event.done, event.needed)
    return words(
        "told-concentrated", name=name, ability=event.ability, done=done, needed=event.needed
    )


@line.register
def _(event: events.WeaponChanged, words: Words) -> Markup:
    name = words.bold(event.who.name)
    return words("told-weapon_changed", name=name, weapons=words.hands(event.wielding))


@line.register
def _(event: events.Improvised, words: Words) -> Markup:
    told = words("told-improvised", name=words.bold(event.who.name), text=words.italic(event.text))
    targets = words.some_of([words.bold(who.name) for who in event.targets])
    return words.join([told, targets], " → ")


@line.register(events.Fled)
@line.register(events.Stayed)
def _(event: events.Fled | events.Stayed, words: Words) -> Markup:
    key = f"told-{event.kind}-by-ruling" if event.by_ruling else f"told-{event.kind}"
    return words(key, name=words.bold(event.who.name))
