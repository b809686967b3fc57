"""What the random user types in an option or a form: mostly sense, and sometimes not."""

from discord import AppCommandOptionType as Option
from discord import ComponentType

from tests.support.maps import YARD, plain

_SHEET = "Name: Ysolde\nHP 20, Mana 9\nSTR 55, DEX 60\nLongsword 1d8\nPotion x2 (heals 2d6)"
_TRIGGERS = ("below 50% HP: effect Rage", "round 2: 1 Goblin arrives", 'when hit: says "Aïe"')
SENTENCES = (
    *("attack Brute", "j'attaque Brute deux fois", "dodge", "I juggle", "je fuis", "move to C4"),
    *("attack Brute then dodge", "I roar and maybe hit the goblin", "je bois une potion"),
)
_ORDERS = ("if hp < 50% dodge, else attack the weakest", "attaque le plus proche", "dance")
# By the words that an option's or a field's name may hold.
_SENSIBLE = {
    ("pace", "by", "deadline"): ("90s", "24h", "2j", "none"),
    ("at", "squares", "square", "cell", "to", "move"): ("B2", "C4", "A1:B2", "away", "Brute"),
    ("amount", "damage", "heal", "dice"): ("3", "1d6", "2d6+1", "40"),
    ("item", "items", "loot"): ("2 gold", "Potion", "Rope, 3 gold", "Dagger"),
    ("actions", "action"): SENTENCES,
    ("name", "new", "weapon", "effect"): ("Goblin", "Poison", "Ysolde", "Éloïse", "Wolf"),
    ("sketch",): ("\n".join(YARD),),
    ("numbers",): ("HP 20, Mana 5\nSTR 50",),
    ("quiet",): ("23-7", "off"),
    ("orders",): _ORDERS,
    ("triggers", "trigger"): _TRIGGERS,
    ("text",): (_SHEET, "Name: Orc\nHP 9\nSTR 14\nDEX 12", *_ORDERS, *_TRIGGERS, *SENTENCES[:3]),
}
_ANYWHERE = ("1", "2", "5", "30", "Aria", "Brute")
_ODD = (
    *("0", "-1", "9" * 30, "²", "1d0", "1,5", "@everyone", "<@1>", "**_`|~", "{ $name }", "a:b:c"),
    *("🐉" * 40, "W" * 40, "_" * 500, "é" * 4000, "\N{ZERO WIDTH SPACE}", ".", "ZZ999", "all"),
)
_FILES = {
    "portrait": ("face.png", plain((64, 64))),
    "map": ("yard.txt", "\n".join(YARD).encode()),
    "sheet": ("sheet.txt", _SHEET.encode()),
    "damaged": ("broken.xlsx", b"PK\x03\x04"),
}
_ODD_SHARE = 0.08


class Answers:
    def __init__(self, random, table):
        self._random = random
        members = [table.manager, table.one, table.two, table.stranger]
        roles, channels = [table.guild.create_role("GM")], [table.channel]
        self._things = {
            **dict.fromkeys((Option.user, ComponentType.user_select), members),
            **dict.fromkeys((Option.role, ComponentType.role_select), roles),
            **dict.fromkeys((Option.channel, ComponentType.channel_select), channels),
            Option.boolean: [True, False],
        }

    def text(self, name):
        if self._random.random() < _ODD_SHARE:
            return self._random.choice(_ODD)
        words = set(name.replace("-", "_").split("_"))
        fitting = (texts for names, texts in _SENSIBLE.items() if words & set(names))
        return self._random.choice(next(fitting, _ANYWHERE))

    def option(self, command, option):
        kind, choice = Option(option["type"]), self._random.choice
        if option.get("choices"):
            return choice(option["choices"])["value"]
        if kind is Option.string:
            return self.text(option["name"])[: option.get("max_length")]
        if kind is Option.attachment:
            return self._file(f"{option['name']} {command}")
        if kind in self._things:
            return choice(self._things[kind])
        least, most = option.get("min_value", -(2**53) + 1), option.get("max_value", 2**53 - 1)
        odd = self._random.random() < _ODD_SHARE
        return min(max(choice((least, most, 0) if odd else (1, 2, 3, 20)), least), most)

    def chosen(self, menu, first=None):
        """As many of a menu's values as it takes."""
        values = [option["value"] for option in menu.get("options", ())]
        values = values or self._things[ComponentType(menu["type"])]
        most = min(menu.get("max_values") or 1, len(values), 3)
        count = max(self._random.randint(1, most), menu.get("min_values") or 0)
        picked = self._random.sample(values, count)
        return picked if first is None or first in picked else [first, *picked[1:]]

    def form(self, modal):
        rows = (row.get("components") or [row.get("component")] for row in modal["components"])
        fields = filter(None, (field for row in rows for field in row))
        given = {field["custom_id"]: self._field(modal, field) for field in fields}
        return {name: value for name, value in given.items() if value is not None}

    def _field(self, modal, field):
        kind, name = ComponentType(field["type"]), field["custom_id"]
        as_it_is = self._random.random() < 0.6
        if kind is ComponentType.checkbox:
            return not as_it_is
        if kind is ComponentType.file_upload:
            wanted = field.get("required") or not as_it_is
            return self._file(f"{name} {modal['custom_id']}") if wanted else None
        if kind is ComponentType.text_input:
            if as_it_is and (field.get("value") or not field.get("required", True)):
                return field.get("value") or ""
            text = self.text(name).ljust(field.get("min_length") or 0, "x")
            return text[: field.get("max_length") or 4000]
        preset = [option["value"] for option in field.get("options", ()) if option.get("default")]
        chosen = preset if as_it_is and preset else self.chosen(field)
        return chosen[0] if kind is ComponentType.radio_group else chosen

    def _file(self, place):
        if self._random.random() < 2 * _ODD_SHARE:
            return self._random.choice(list(_FILES.values()))
        return next((file for word, file in _FILES.items() if word in place), _FILES["sheet"])
