"""A sheet as a tree to edit, and the paths by which controls point into it.

A path is steps between dots: a list's letter, an item's reference in that list, or `e` for an
effect. So `w.<ref>.e.x` is the modifiers of one weapon's effect, and the empty path the sheet.
"""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from bot.text.baggage.inventory import line_for
from bot.text.names import fold
from bot.ui.routes import ref
from rules.model.sheet import Sheet
from rules.refusal import Refusal

Fields = dict[str, Any]

# Letters are on old messages' controls: never change one.
EFFECT = "e"
LISTS = {
    "w": "weapons",
    "p": "abilities",
    "m": "martial_arts",
    "a": "armour",
    "i": "inventory",
    "r": "resistances",
    "v": "weaknesses",
    "s": "skills",
    "x": "modifiers",
    "n": "notes",
}
_MAPPINGS = ("resistances", "skills", "modifiers", "inventory")
_REPLACED = ("resistances", "skills", "modifiers", "weaknesses")
_TEXTS = ("notes", "weaknesses")


@dataclass(frozen=True)
class Node:
    path: str
    part: str  # "sheet", "effect", or the list that it is or belongs to
    items: list[Fields] | None  # if it is a list
    fields: Fields | None  # if it is one thing, and that thing exists
    parent: "Node | None" = None

    def child(self, step: str) -> str:
        return f"{self.path}.{step}".lstrip(".")

    @property
    def by_ref(self) -> dict[str, Fields]:
        """Two pieces of armour may have one name."""
        seen: Counter[str] = Counter()
        found = {}
        for item in self.items or ():
            seen[item["name"]] += 1
            found[ref(f"{item['name']}\n{seen[item['name']]}")] = item
        return found


class Outline:
    def __init__(self, sheet: Sheet | None = None) -> None:
        self.root: Fields = as_lists(sheet.model_dump(mode="json")) if sheet else {}

    def sheet(self) -> Sheet:
        return Sheet.model_validate(as_mappings(self.root))

    def at(self, path: str) -> Node:
        node = Node("", "sheet", None, self.root)
        for step in filter(None, path.split(".")):
            here, fields = node.child(step), node.fields or {}
            if step in node.by_ref:
                node = Node(here, node.part, None, node.by_ref[step], node)
            elif step == EFFECT and "effect" in fields:
                node = Node(here, "effect", None, fields["effect"], node)
            elif step in LISTS and LISTS[step] in fields:
                node = Node(here, LISTS[step], fields[LISTS[step]], None, node)
            else:
                raise Refusal("part-gone")
        return node

    def put(self, path: str, changes: Fields) -> str:
        """Change what is at a path, or add to a list. None resets a field. Gives the new path."""
        node = self.at(path)
        fields = {} if node.fields is None else node.fields
        if node.part == "weapons" and fields and "name" in changes:
            self._rehold(fields["name"], changes["name"])
        if node.part == "abilities" and fields and "name" in changes:
            self._unlock_instead(fields["name"], changes["name"])
        fields.update(changes)
        for key in (key for key, value in changes.items() if value is None):
            del fields[key]
        if node.items is not None:
            node.items.append(fields)
        elif node.part == "effect" and node.parent and node.parent.fields:
            node.parent.fields["effect"] = fields
        listed = node if node.items is not None else node.parent
        if listed is None or listed.items is None or "name" not in fields:
            return path
        if node.part in _REPLACED:  # a second of one name replaces the first
            name = fold(fields["name"])
            listed.items[:] = [i for i in listed.items if i is fields or fold(i["name"]) != name]
        if node.part == "inventory":
            _add_up_namesakes(listed.items, fields)
        return next(listed.child(key) for key, item in listed.by_ref.items() if item is fields)

    def remove(self, path: str) -> None:
        node = self.at(path)
        if node.parent is None or node.fields is None:
            raise Refusal("part-gone")
        if node.parent.items is not None:
            node.parent.items[:] = [item for item in node.parent.items if item is not node.fields]
        elif node.parent.fields:
            node.parent.fields["effect"] = None
        if node.part == "weapons":
            self._rehold(node.fields["name"], None)
        elif node.part == "abilities":
            self._unlock_instead(node.fields["name"], None)

    def hold(self, path: str, hand: str) -> None:
        """Put a weapon in the `main` or the `off` hand, or `stow` it."""
        node, sheet = self.at(path), self.sheet()
        if node.part != "weapons" or node.fields is None:
            raise Refusal("part-gone")
        name, held = node.fields["name"], sheet.first_wielding
        others = [other for other in held if other != name]
        if hand == "main":
            pairable = {weapon.name for weapon in sheet.weapons if weapon.kind == "one_handed"}
            kept = others if name in held else held[1:]
            self.root["wielding"] = [name, *(kept if name in pairable else ())]
        else:
            self.root["wielding"] = [*others[:1], name] if hand == "off" else others

    def _rehold(self, old: str, new: str | None) -> None:
        if held := self.root.get("wielding"):
            renamed = (new if name == old else name for name in held)
            self.root["wielding"] = list(filter(None, renamed)) or None

    def _unlock_instead(self, old: str, new: str | None) -> None:
        """Triggers follow an ability's new name, or drop it. One left with nothing to do goes."""
        triggers = self.root.get("triggers", [])
        for trigger in triggers:
            kept = (each for each in trigger["do"] if new or each["unlock"] != old)
            trigger["do"] = [c | {"unlock": new} if c["unlock"] == old else c for c in kept]
        triggers[:] = [trigger for trigger in triggers if trigger["do"]]


def _add_up_namesakes(items: list[Fields], line: Fields) -> None:
    """Two more torches make five with the three already there."""
    count = str(line.setdefault("value", 1))
    others = {item["name"]: item for item in items if item is not line}
    if (name := line_for(line["name"], others)) and count.isdecimal() and int(count):
        line.update(name=name, value=int(count) + others[name]["value"])
        items[:] = [item for item in items if item is not others[name]]


def as_lists(value: Any, key: str = "") -> Any:
    """Mappings and lists of texts become lists of named things, like everything else."""
    if key in _TEXTS:
        return [{"name": text} for text in value]
    if key in _MAPPINGS:
        return [{"name": name, "value": number} for name, number in value.items()]
    if isinstance(value, dict):
        return {key: as_lists(each, key) for key, each in value.items()}
    return list(map(as_lists, value)) if isinstance(value, list) else value


def as_mappings(value: Any, key: str = "") -> Any:
    if key in _TEXTS:
        return [item.get("name", "") for item in value]
    if key in _MAPPINGS:
        return {item.get("name", ""): item.get("value", "") for item in value}
    if isinstance(value, dict):
        return {key: as_mappings(each, key) for key, each in value.items()}
    return list(map(as_mappings, value)) if isinstance(value, list) else value
