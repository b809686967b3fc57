"""What happens on a map, one line each."""

from bot.text.markup import Markup
from bot.text.words import Words
from rules.model import map_events as events
from rules.model.combo.events import Moved
from rules.model.events import Event


def line(event: Event, name: str, words: Words) -> Markup | None:
    match event:
        case Moved(to=str(square), metres=0):
            return words("told-stays-put", name=name, square=square)
        case Moved(to=str(square), metres=int(metres)):
            how = "pursued" if event.pursuit else "charged-to" if event.charge else "moved-to"
            return words(f"told-{how}", name=name, square=square, metres=metres)
        case events.MapSet(size=(columns, rows)):
            return words("told-map_set", name=event.name or "none", columns=columns, rows=rows)
        case events.MapSet():
            return words("told-map-off")
        case events.Placed():
            return words("told-placed", name=name, square=event.at)
        case events.Painted():
            return words("told-painted", block=event.block, ground=words(f"ground-{event.ground}"))
        case events.DoorAdded():
            return words(f"told-door-added-{'open' if event.open else 'closed'}", square=event.at)
        case events.DoorMoved(by=None):
            return words("told-door-opens" if event.open else "told-door-closes", square=event.at)
        case events.DoorMoved() if event.by:
            key = "told-door-opened" if event.open else "told-door-closed"
            return words(key, name=words.bold(event.by.name), square=event.at)
    return None
