"""The GM's interventions, one line each."""

from bot.text.fight.arithmetic import signed
from bot.text.markup import Markup
from bot.text.narration import combo_lines
from bot.text.words import Words
from rules.model import gm_events
from rules.model.fighter import GmModifiers


def item_moved(event: gm_events.ItemMoved, words: Words) -> Markup:
    several = Markup(f"×{event.count}" if event.count and event.count > 1 else "")
    key = "told-item-gained" if event.gained else "told-item-lost"
    return words(key, name=words.bold(event.who.name), item=words.join([event.item, several], " "))


def pending(edge: GmModifiers, words: Words) -> Markup:
    parts = [
        words("edge-modifier", value=Markup(signed(edge.modifier))) if edge.modifier else "",
        words("edge-aim", value=Markup(signed(-edge.aim_penalty))) if edge.aim_penalty else "",
        words("edge-uncounterable") if edge.uncounterable else "",
    ]
    return words.join(parts)


def edge_set(event: gm_events.GmModifiersSet, words: Words) -> Markup:
    told = pending(event.edge, words) or words("edge-none")
    return words("told-edge_set", name=words.bold(event.who.name), edge=told)


def effect_lifted(event: gm_events.EffectLifted, words: Words) -> Markup:
    effect = combo_lines.effect_name(event.effect, words)
    return words("told-effect_lifted", name=words.bold(event.who.name), effect=effect)


def secrecy_changed(event: gm_events.SecrecyChanged, words: Words) -> Markup:
    key = "told-numbers-hidden" if event.who.secret else "told-numbers-shown"
    return words(key, name=words.bold(event.who.name))


def side_changed(event: gm_events.SideChanged, words: Words) -> Markup:
    who = event.who
    return words("told-side_changed", name=words.bold(who.name), side=words.side(who.side))


def seat_changed(event: gm_events.SeatChanged, words: Words) -> Markup:
    key = "told-run-by-gm" if event.seat is None else "told-run-by-player"
    return words(key, name=words.bold(event.who.name))


def auto_changed(event: gm_events.AutoChanged, words: Words) -> Markup:
    return words("told-auto-on" if event.auto else "told-auto-off", name=words.bold(event.who.name))


def scene_changed(event: gm_events.SceneChanged, words: Words) -> Markup:
    scene = event.scene
    ground = words(f"terrain-{scene.terrain}")
    if scene.terrain == "impassable" and scene.terrain_penalty is not None:
        ground = Markup(f"{ground} ({signed(-scene.terrain_penalty)})")
    flight = words("scene-auto-flee" if scene.auto_flee else "scene-rolled-flight")
    shot = words("scene-clear-shot" if scene.clear_shot else "scene-no-clear-shot")
    return words("told-scene_changed", scene=words.join([ground, flight, shot]))


def test_called(event: gm_events.TestCalled, words: Words) -> Markup:
    key = "told-secret-test" if event.secret else "told-test_called"
    return words(key, name=words.bold(event.who.name), on=words(f"term-{event.characteristic}"))
