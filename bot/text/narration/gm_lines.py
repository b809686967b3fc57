"""The GM's interventions, one line each."""

from collections.abc import Iterable

from bot.text.fight.arithmetic import signed
from bot.text.fight.skills import test_of
from bot.text.markup import Markup
from bot.text.words import Words
from rules.model import gm_events
from rules.model.events import Event
from rules.model.fight import Scene
from rules.model.fighter import GmModifiers


def line(event: Event, name: str, words: Words) -> Markup | None:
    match event:
        case gm_events.ItemMoved():
            several = Markup(f"×{event.count}" if event.count and event.count > 1 else "")
            key = "told-item-gained" if event.gained else "told-item-lost"
            return words(key, name=name, item=words.join([event.item, several], " "))
        case gm_events.Refunded():
            what = refunds(event.xp, event.mana, event.uses, words)
            return words("told-refunded", name=name, what=what)
        case gm_events.GmModifiersSet():
            told = pending(event.edge, words) or words("edge-none")
            return words("told-edge_set", name=name, edge=told)
        case gm_events.SecrecyChanged():
            key = "told-numbers-hidden" if event.who.secret else "told-numbers-shown"
            return words(key, name=name)
        case gm_events.SideChanged():
            return words("told-side_changed", name=name, side=words.side(event.who.side))
        case gm_events.SeatChanged():
            key = "told-run-by-gm" if event.seat is None else "told-run-by-player"
            return words(key, name=name)
        case gm_events.AutoChanged():
            return words("told-auto-on" if event.auto else "told-auto-off", name=name)
        case gm_events.SceneChanged():
            hidden = words("scene-heroes-hidden") if event.scene.heroes_hidden else ""
            return words.join([_scene(event.scene, words), hidden], " ")
        case gm_events.TestOpposed():
            return words(
                f"told-opposed-{event.result}", name=name, other=words.bold(event.against.name)
            )
        case gm_events.Stalled():
            return words("told-stalled", rounds=event.rounds)
        case gm_events.TestCalled():
            key = "told-secret-test" if event.secret else "told-test_called"
            return words(key, name=name, on=test_of(event.characteristic, words))
    return None


def refunds(xp: int, mana: int, uses: Iterable[tuple[str, int]], words: Words) -> Markup:
    parts = [
        words("correction-xp", change=Markup(signed(xp))) if xp else "",
        words("correction-mana", change=Markup(signed(mana))) if mana else "",
        *(
            words("correction-uses", change=Markup(signed(count)), count=abs(count), name=name)
            for name, count in uses
        ),
    ]
    return words.join(parts)


def pending(given: GmModifiers, words: Words) -> Markup:
    parts = [
        words("edge-modifier", value=Markup(signed(given.modifier))) if given.modifier else "",
        words("edge-aim", value=Markup(signed(-given.aim_penalty))) if given.aim_penalty else "",
        words("edge-uncounterable") if given.uncounterable else "",
    ]
    return words.join(parts)


def ground(scene: Scene, words: Words) -> Markup:
    terrain = words(f"terrain-{scene.terrain}")
    if scene.terrain == "impassable" and scene.terrain_penalty is not None:
        return Markup(f"{terrain} ({signed(-scene.terrain_penalty)})")
    return terrain


def _scene(scene: Scene, words: Words) -> Markup:
    flight = words("scene-auto-flee" if scene.auto_flee else "scene-rolled-flight")
    shot = words("scene-clear-shot" if scene.clear_shot else "scene-no-clear-shot")
    hiding = words("scene-places-to-hide" if scene.hiding_places else "scene-nowhere-to-hide")
    return words(
        "told-scene_changed", scene=words.join([ground(scene, words), flight, shot, hiding])
    )
