"""Every step that the combo builder can take from a draft. Only legal ones are offered."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import get_args

from bot.text import sheet_card
from bot.text.fight import arithmetic, combo_words, map_words
from bot.text.markup import capitalised
from bot.text.words import Words
from bot.ui.routes import ref
from bot.ui.turn import manoeuvres
from bot.ui.turn.pickers import ZONES, zone_effect
from rules import actions, limits
from rules.action_names import KNOWN_MANOEUVRES, TARGETED_MANOEUVRES
from rules.actions import options
from rules.actions.concentrate import is_last_round
from rules.actions.items import hand_over
from rules.actions.on_map.aiming import area_of
from rules.field.reach import nearest_first
from rules.model.combo import hands, parts, plan
from rules.model.combo.plan import NOBODY
from rules.model.commands import Goal
from rules.model.fighter import Fighter
from rules.model.values import Characteristic, Zone
from rules.orders import likely_manoeuvres
from rules.rounds.combo.draft import Draft
from rules.visibility.view import FightView

_MOVES_AS_A_BASE = 4
_BLOWS = parts.AttackPart | parts.TwoWeapons


@dataclass(frozen=True)
class ComboChoice:
    label: str
    draft: Draft  # what it leads to
    note: str = ""
    chosen: bool = False
    stays: bool = False  # several can be picked, so the panel stays open
    subject: str = ""  # the fighter that it picks
    then: str = ""  # the panel that follows it

    @property
    def name(self) -> str:
        return self.draft.stated.model_dump_json()

    @property
    def token(self) -> str:
        return ref(self.name)


def opening(view: FightView, actor: Fighter, base: parts.Base) -> Draft:
    return Draft(view, actor, parts.Combo(by=actor.name, base=base))


def strikes(view: FightView, actor: Fighter, label: Words) -> list[ComboChoice]:
    """The commonest start: the weapon in hand, on a foe."""
    weapon = actor.main_weapon(view.house).name
    return _legal(
        ComboChoice(
            label.join(
                [
                    label("builder-strike", name=foe.name),
                    map_words.distance(view, actor, foe, label),
                ],
                " · ",
            ),
            opening(view, actor, parts.AttackPart(target=foe.name, weapon=weapon)),
            subject=foe.name,
        )
        for foe in nearest_first(actor, options.foes(view, actor))
    )


def bases(view: FightView, actor: Fighter, label: Words) -> list[ComboChoice]:
    listed = _bases(view, actor, label)
    return _legal(
        ComboChoice(
            text,
            opening(view, actor, base),
            note,
            then="item" if isinstance(base, parts.HandOverPart) else "",
        )
        for text, base, note in listed
    )


def _bases(view: FightView, actor: Fighter, label: Words) -> Iterator[tuple[str, parts.Base, str]]:
    for weapon in actor.weapons(view.house):
        attack = parts.AttackPart(target=NOBODY, weapon=weapon.name)
        yield label("base-attack", weapon=label.weapon(weapon.name)), attack, weapon.damage
    yield label("base-two_weapons"), parts.TwoWeapons(target=NOBODY), ""
    for ability in options.affordable(actor, view.house):
        done, note = (
            actor.progress(ability),
            sheet_card.ability(ability, actor.uses_left(ability), label),
        )
        if done < ability.concentration:
            held = actor.concentration
            targets = held.targets if held and done else ()
            aimed = targets or ((NOBODY,) if is_last_round(actor, ability) else ())
            ritual = parts.Ritual(
                ability=ability.name, targets=_reachable(view, actor, ability.name, aimed)
            )
            yield label("base-ritual", name=ability.name), ritual, note
        elif not ability.free:
            yield ability.name, parts.UsePart(ability=ability.name, targets=(NOBODY,)), note
    yield label("base-counter"), parts.Counter(), label("base-counter-note")
    yield label("base-targeted-counter"), parts.Counter(target=NOBODY), ""
    for goal in _goals(view, actor)[:_MOVES_AS_A_BASE] if view.map else [Goal()]:
        text = label.join([label("base-move"), map_words.goal(goal, label)], " ")
        yield text, parts.Move(**goal.goal), ""
    yield (
        label("base-grapple"),
        parts.Grapple(target=NOBODY),
        manoeuvres.about(view, "grapple", label),
    )
    for name in (name for name in actions.COMBO if name in KNOWN_MANOEUVRES):
        if name != "hide" or likely_manoeuvres.hiding(view, actor):
            target = NOBODY if name in (*TARGETED_MANOEUVRES, "guard") else None
            about = manoeuvres.about(view, name, label) if name in likely_manoeuvres.KINDS else ""
            yield label(f"base-{name}"), parts.Manoeuvre(name=name, target=target), about
    if item := next(
        (i for i in hand_over.to_give(actor) if hand_over.takers(view, actor, i)), None
    ):
        gift = parts.HandOverPart(item=item, target=NOBODY)
        yield label("base-hand_over"), gift, label("about-hand_over")
    yield label("base-wait"), parts.Wait(), ""


def _reachable(
    view: FightView, actor: Fighter, ability: str, names: tuple[str, ...]
) -> tuple[str, ...]:
    """A ritual keeps those of its targets that it can still reach, or asks for new ones."""
    possible = {f.name for f in opening(view, actor, parts.Ritual(ability=ability)).candidates(0)}
    return names and (tuple(name for name in names if name in possible) or (NOBODY,))


def _additions(draft: Draft, slot: int, label: Words) -> Iterator[ComboChoice]:
    yield _priced(label("add-repeat"), draft, parts.Repeat())
    # On a map the moves that close in are added for the player, so one more is for getting away.
    base = draft.stated.base
    on_map = base if isinstance(base, parts.Move) else parts.Move(after=True)
    for part in (on_map if draft.view.map else parts.Move(), parts.Charge(), parts.Counter()):
        choice = _priced(label(f"add-{part.action}"), draft, part)
        if not (isinstance(part, parts.Charge) and choice.draft.cautions.no_run_up):
            yield choice
    if (facing := _facing_the_edge(draft)) is not None:
        yield ComboChoice(
            f"{label('add-edge')} (+{facing.price.total - draft.price.total})", facing
        )


def _facing_the_edge(draft: Draft) -> Draft | None:
    """A shove with no move yet, made from where it sends its target over an edge."""
    view, actor, base = draft.view, draft.actor, draft.stated.base
    shoves = isinstance(base, parts.Manoeuvre) and base.name == "shove"
    target = view.find(plan.targets_of(base)[0]) if shoves and draft.ready else None
    if target is None or plan.moves_in(draft.stated):
        return None
    choice = likely_manoeuvres.on(view, actor, "shove", target)
    moves = plan.moves_in(choice.command(view, actor))
    return draft.changed(complements=(*draft.stated.complements, *moves)) if moves else None


def _goals(view: FightView, actor: Fighter) -> list[Goal]:
    others = nearest_first(actor, options.opponents(view, actor))
    foes_first = sorted(others, key=lambda other: other.side == actor.side)
    return [Goal(cover=True), Goal(away=True), *(Goal(toward=other.name) for other in foes_first)]


def _destinations(draft: Draft, slot: int, label: Words) -> Iterator[ComboChoice]:
    part = draft.parts[slot]
    if isinstance(part, parts.Move) and draft.view.map:
        for goal in _goals(draft.view, draft.actor):
            text = capitalised(map_words.goal(goal, label))
            yield ComboChoice(text, draft.heading(slot, goal), chosen=part.goal == goal.goal)


def _modes(draft: Draft, slot: int, label: Words) -> Iterator[ComboChoice]:
    for name in get_args(parts.CombatMode):
        yield _priced(label(f"combo-mode-{name}"), draft, parts.ModePart(name=name))


def _preparations(draft: Draft, slot: int, label: Words) -> Iterator[ComboChoice]:
    for part in (parts.Components(), parts.Targeting()):
        if part not in draft.whole.complements:
            yield _priced(label(f"combo-{part.action}"), draft, part)


def _readies(draft: Draft, slot: int, label: Words) -> Iterator[ComboChoice]:
    armed = hands.once_ready(draft.actor, draft.whole)
    for off_hand in (False, True):
        for weapon in draft.actor.weapons(draft.view.house):
            part = parts.Ready(weapon=weapon.name, off_hand=off_hand)
            choice = _priced(label.join(combo_words.complements([part], label)), draft, part)
            if hands.once_ready(draft.actor, choice.draft.whole) != armed:
                yield choice


def _targets(draft: Draft, slot: int, label: Words) -> Iterator[ComboChoice]:
    part = draft.parts[slot]
    current = tuple(filter(None, plan.targets_of(part)))
    most = 1
    if isinstance(part, parts.UsePart | parts.Ritual):
        most = draft.ability.targets if draft.ability else limits.FIGHTERS
        most = 1 if draft.ability and area_of(draft.view, draft.ability) else most
    elif isinstance(part, parts.Counter):
        yield ComboChoice(label("base-counter"), draft.aimed(slot), chosen=part.target is None)
    elif isinstance(part, parts.Manoeuvre):
        if part.name not in TARGETED_MANOEUVRES and not draft.is_for_an_ally:
            yield ComboChoice(label("builder-none"), draft.aimed(slot), chosen=part.target is None)
    elif not hasattr(part, "target"):
        return
    for fighter in draft.candidates(slot):
        name = fighter.name
        toggled = [n for n in current if n != name] if name in current else [*current, name]
        names = [name] if most == 1 else toggled or [NOBODY] * bool(draft.ability)
        if len(names) <= most:
            apart = map_words.distance(draft.view, draft.actor, fighter, label)
            text = label.join([name, apart, arithmetic.health(fighter.health, label)], " · ")
            yield ComboChoice(
                text,
                draft.aimed(slot, *names),
                chosen=name in current,
                stays=most > 1,
                subject=name,
            )


def _deliveries(draft: Draft, slot: int, label: Words) -> Iterator[ComboChoice]:
    part = draft.parts[slot]
    if not isinstance(part, parts.AttackPart | parts.Repeat) or not isinstance(
        draft.stated.base, _BLOWS
    ):
        return
    ways: list[tuple[str, Zone | None, str | None]] = [(label("way-plain"), None, None)]
    ways += [(art.name, None, art.name) for art in options.active_arts(draft.actor)]
    ways += [(label("way-aim", zone=label(f"zone-{zone}")), zone, None) for zone in ZONES]
    for text, aim, art in ways:
        chosen = (part.aim, part.martial_art) == (aim, art)
        effect = zone_effect(draft.view.house, aim, label)
        yield ComboChoice(text, draft.setting(slot, aim=aim, martial_art=art), effect, chosen)


def _items(draft: Draft, slot: int, label: Words) -> Iterator[ComboChoice]:
    part = draft.parts[slot]
    if isinstance(part, parts.HandOverPart):
        for item, left in hand_over.to_give(draft.actor).items():
            yield ComboChoice(
                manoeuvres.stocked(item, left),
                draft.setting(slot, item=item, count=1),
                chosen=item == part.item,
                then="count" if left > 1 else "",
            )


def _counts(draft: Draft, slot: int, label: Words) -> Iterator[ComboChoice]:
    part = draft.parts[slot]
    if isinstance(part, parts.HandOverPart):
        for count in manoeuvres.counts(hand_over.to_give(draft.actor).get(part.item, 1)):
            changed = draft.setting(slot, count=count)
            yield ComboChoice(f"×{count}", changed, chosen=count == part.count)


def _timings(draft: Draft, slot: int, label: Words) -> Iterator[ComboChoice]:
    part = draft.parts[slot]
    if isinstance(part, parts.Move):
        for after in (False, True):
            text = label("timing-after" if after else "timing-before")
            yield ComboChoice(text, draft.setting(slot, after=after), chosen=part.after == after)


def _reactions(draft: Draft, slot: int, label: Words) -> Iterator[ComboChoice]:
    part = draft.parts[slot]
    if isinstance(part, parts.Counter):
        for flag in ("watch", "flexible") if part.target else ("watch",):
            on = getattr(part, flag)
            changed = draft.setting(slot, **{flag: not on})
            yield ComboChoice(label(f"reaction-{flag}"), changed, chosen=on, stays=True)


def _tests(draft: Draft, slot: int, label: Words) -> Iterator[ComboChoice]:
    part = draft.parts[slot]
    if isinstance(part, parts.Manoeuvre) and part.name not in KNOWN_MANOEUVRES:
        for test in (*get_args(Characteristic), None):
            text = label(f"term-{test}" if test else "builder-gm-decides")
            yield ComboChoice(text, draft.setting(slot, test=test), chosen=part.test == test)


def _attention(draft: Draft, slot: int, label: Words) -> Iterator[ComboChoice]:
    spread = draft.stated.attention or {}
    if spread:
        yield ComboChoice(label("attention-reset"), draft.changed(attention=None), stays=True)
    for foe in draft.worth_attention:
        more = {**spread, foe: spread.get(foe, 0) + 1}
        yield ComboChoice(f"+1 {foe}", draft.changed(attention=more), stays=True)


def _allies(draft: Draft, slot: int, label: Words) -> Iterator[ComboChoice]:
    current = draft.stated.with_ally
    if current:
        yield ComboChoice(label("builder-none"), draft.changed(with_ally=None))
    for ally in draft.view.slower_than(draft.actor.name):
        if ally.side == draft.actor.side and ally.state == "standing":
            yield ComboChoice(
                ally.name, draft.changed(with_ally=ally.name), chosen=ally.name == current
            )


def _removals(draft: Draft, slot: int, label: Words) -> Iterator[ComboChoice]:
    for index in reversed(range(1, len(draft.parts))):
        less = draft.without(index)
        if len(less.added) <= len(draft.added):  # or it would only come back as required
            yield ComboChoice(combo_words.part_name(draft, index, label), less)


Panel = Callable[[Draft, int, Words], Iterable[ComboChoice]]

# These names are in the ids of buttons.
OF_A_PART: dict[str, Panel] = {
    "target": _targets,
    "how": _deliveries,
    "reaction": _reactions,
    "timing": _timings,
    "goal": _destinations,
    "test": _tests,
    "item": _items,
    "count": _counts,
}
OF_THE_COMBO: dict[str, Panel] = {
    "ready": _readies,
    "prepare": _preparations,
    "attention": _attention,
    "with": _allies,
}
PANELS = {**OF_A_PART, **OF_THE_COMBO, "add": _additions, "mode": _modes, "remove": _removals}


def offered(panel: str, draft: Draft, slot: int, label: Words) -> Iterator[ComboChoice]:
    """A draft that is not legal, such as an old favourite, can still be mended step by step."""
    reason, seen = draft.fault and draft.fault.reason, set()
    for choice in PANELS[panel](draft, slot, label):
        fault = choice.draft.fault
        no_worse = fault is None or (panel in OF_A_PART and fault.reason == reason)
        if (no_worse or panel == "remove") and choice.name not in seen:
            seen.add(choice.name)
            yield choice


def to_compare(panel: str, draft: Draft, choices: Sequence[ComboChoice]) -> list[tuple[str, Draft]]:
    """Whose odds to show, by label: each alternative's where one is picked, else the draft's."""
    if panel in ("target", "how", "mode") and not any(choice.stays for choice in choices):
        return [
            (" → ".join(filter(None, (c.subject or c.label, c.note))), c.draft) for c in choices
        ]
    if not draft.ready:
        return [(choice.subject, choice.draft) for choice in choices if choice.subject]
    return [("", draft)]


def _priced(text: str, draft: Draft, part: parts.Repeat | parts.Complement) -> ComboChoice:
    more = draft.adding(part)
    extra = max(0, more.price.total - draft.price.total)  # it may take the place of added moves
    return ComboChoice(f"{text} (+{extra})", more)


def _legal(choices: Iterable[ComboChoice]) -> list[ComboChoice]:
    return [choice for choice in choices if choice.draft.fault is None]
