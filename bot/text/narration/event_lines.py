"""One event as one line of the story."""

from bot.text.fight import arithmetic
from bot.text.markup import Markup
from bot.text.narration import bot_lines, combo_lines, gm_lines, map_lines, tactics_lines
from bot.text.words import Words
from rules.model import events
from rules.model.gm_events import EffectLifted

_OTHER_WORDINGS = (
    map_lines.line,
    combo_lines.line,
    tactics_lines.line,
    gm_lines.line,
    bot_lines.line,
)


def line(event: events.Event, words: Words) -> Markup:
    """An event that has only a subject needs only its message, `told-<kind>`."""
    name = words.bold(event.who.name) if isinstance(event, events.FighterEvent) else ""
    for wording in (_of_action, _of_fight, *_OTHER_WORDINGS):
        if (told := wording(event, name, words)) is not None:
            return told
    return words(f"told-{event.kind}", name=name)


def _of_fight(event: events.Event, name: str, words: Words) -> Markup | None:
    match event:
        case events.ModeChanged():
            return words(f"told-{'next-' if event.pending else ''}mode-{event.mode}")
        case events.Began(instigator=first):
            order = words.some_of([who.name for who in event.order], most=12)
            if first:
                return words("told-began-by", order=order, name=words.bold(first.name))
            return words("told-began", order=order)
        case events.RoundStarted():
            return words("told-round_started", round=event.number)
        case events.Decided(winner=str(side)):
            return words("told-decided", side=words.bold(words.side(side)))
        case events.Decided():
            return words("told-nobody-left")
        case events.Renamed():
            return words("told-renamed", name=name, new=words.bold(event.name))
        case events.TieBroken():
            rolls = [f"{who.name} {roll}" for who, roll in event.rolls]
            return words("told-tie_broken", rolls=words.some_of(rolls))
        case events.XpWon():
            return words("told-xp_won", name=name, amount=event.amount)
        case events.EffectGained():
            effect = combo_lines.effect_name(event.effect, words)
            return words("told-effect_gained", name=name, effect=effect, turns=event.turns or 0)
        case events.EffectEnded() | events.TurnLost() | EffectLifted():
            effect = combo_lines.effect_name(event.effect, words)
            return words(f"told-{event.kind}", name=name, effect=effect)
    return None


def _of_action(event: events.Event, name: str, words: Words) -> Markup | None:
    match event:
        case events.Acted():
            return words(f"told-{event.action}", name=name)
        case events.Attacked():
            return _attacked(event, name, words)
        case events.AbilityUsed():
            return _ability_used(event, name, words)
        case events.Described():
            return words.italic(event.text)
        case events.Rolled(purpose="recharge"):
            return tactics_lines.recharge(event, name, words)
        case events.Rolled():
            return arithmetic.roll(event, words)
        case events.Damaged():
            icon = "💀" if event.health.word == "down" else "💥"
            where = words(f"on-{event.zone}") if event.zone and event.cause == "blow" else ""
            return _health_change(icon, "damage", where, event, words)
        case events.Healed():
            told = _health_change("💚", "healing", "", event, words)
            return words("told-raised", told=told) if event.raised else told
        case events.StanceTaken():
            return words(f"told-stance-{event.stance}", name=event.who.name)
        case events.Concentrated(ability=str(ability), needed=int(needed)):
            done = min(event.done, needed)
            return words("told-concentrated", name=name, ability=ability, done=done, needed=needed)
        case events.Concentrated():
            return words("told-concentrated-secretly", name=name)
        case events.WeaponChanged():
            return words("told-weapon_changed", name=name, weapons=words.hands(event.wielding))
        case events.Improvised():
            told = words("told-improvised", name=name, text=words.italic(event.text))
            targets = words.some_of([words.bold(who.name) for who in event.targets])
            return words.join([told, targets], " → ")
        case events.Fled(by_ruling=True) | events.Stayed(by_ruling=True):
            return words(f"told-{event.kind}-by-ruling", name=name)
    return None


def _attacked(event: events.Attacked, name: str, words: Words) -> Markup:
    how = [
        words.weapon(event.weapon),
        event.martial_art or "",
        words(f"aiming-{event.aim}") if event.aim else "",
        words("term-sneak") if event.sneak else "",
        words("term-parting") if event.parting else "",
        words("meant-for", ally=event.guarded.name) if event.guarded else "",
    ]
    target = tactics_lines.someone(event.target, words)
    return words("told-attacked", name=name, target=target, how=words.join(how))


def _ability_used(event: events.AbilityUsed, name: str, words: Words) -> Markup:
    names = [who.name for who in event.targets]
    others = [] if names == [event.who.name] else [words.bold(each) for each in names]
    told = words(
        "told-spell" if event.ability_kind == "spell" else "told-ability",
        name=name,
        ability=event.ability,
        count=len(others),
        targets=words.some_of(others),
    )
    told = words("told-at-square", told=told, square=event.at) if event.at and not others else told
    return words.join([told, words("told-free") if event.free else ""], " ")


def _health_change(
    icon: str, key: str, where: str, event: events.HealthChanged, words: Words
) -> Markup:
    state = arithmetic.health(event.health, words)
    if event.cause == "correction":
        change = words(f"corrected-{key}", name=event.who.name, amount=event.amount or 0)
        return words("told-health-corrected", icon=icon, change=change, health=state)
    calculation = arithmetic.calculation(event.working, words)
    if event.cause == "gm":
        change = _by_the_gm(key, event, Markup(calculation and f"({calculation})"), words)
        return words("told-gm-health", icon=icon, change=change, health=state)
    amount = words(f"{key}-unknown") if event.amount is None else words(key, amount=event.amount)
    what = words.join([words.bold(amount), where, Markup(calculation and f"({calculation})")], " ")
    effect = combo_lines.effect_name(event.effect or "", words)
    if effect and event.amount is None:
        what = words.bold(effect)  # the icon already says whether it hurts or heals
    elif effect:
        what = words("labelled", label=effect, text=what)
    what = words.join([what, dealt_by(event, words)], " ")
    return words("told-health", icon=icon, what=what, name=event.who.name, health=state)


def dealt_by(event: events.HealthChanged, words: Words) -> str:
    """Whose trigger it comes from, since no action announces it."""
    by = event.by if event.cause == "trigger" else None
    return words("dealt-by", name=by.name) if by and by.name != event.who.name else ""


def _by_the_gm(key: str, event: events.HealthChanged, dice: Markup, words: Words) -> Markup:
    name = words.bold(event.who.name)
    if event.amount is None:
        return words(f"gm-{key}-unknown", name=name)
    amount = words("damage" if key == "damage" else "gm-hit-points", amount=event.amount)
    return words(f"gm-{key}", name=name, what=words.join([words.bold(amount), dice], " "))
