"""The command tree as Discord gets it, and the two files that `make docs` makes from it."""

import asyncio
import json
from pathlib import Path

from bot.client import Escarmouche
from bot.storage.backends.sqlite import SQLite
from bot.storage.database import Database

ROOT = Path(__file__).parents[2]
REFERENCE = ROOT / "docs" / "commands.md"
MANIFEST = ROOT / "tests" / "cogs" / "manifest.json"

_TYPES = {3: "text", 4: "number", 5: "yes/no", 6: "member", 7: "channel", 8: "role", 11: "file"}
_INTRODUCTION = """# Commands

<!-- Generated from the command tree by `make docs`. -->

Discord shows each reader the French or the English names. Options in **bold** are required.
A name can be typed without its accents or capitals, or cut short if only one fits.
"""


async def payloads():
    bot = Escarmouche(Database(SQLite(Path("never-opened"))))
    await bot.add_commands()
    tree = bot.tree
    return [await c.get_translated_payload(tree, tree.translator) for c in tree.get_commands()]


def french(node):
    return node.get("name_localizations", {}).get("fr", node["name"])


def leaves(nodes, path=()):
    """Each command that can be run, as the nodes from its root down to it."""
    for node in nodes:
        children = [option for option in node.get("options", ()) if option["type"] in (1, 2)]
        if children:
            yield from leaves(children, (*path, node))
        else:
            yield (*path, node)


def _names(path):
    slash = "/" if "description" in path[0] else ""
    return slash + " ".join(node["name"] for node in path), slash + " ".join(map(french, path))


def manifest(commands):
    """One line for each name that users and programs can come to rely on."""
    lines = []
    for path in leaves(commands):
        english, translated = _names(path)
        lines.append(f"{english} | {translated}")
        for option in path[-1].get("options", ()):
            kind = _TYPES[option["type"]] + " required" * option["required"]
            named = f"{english} {option['name']}"
            lines.append(f"{named} | {french(option)} | {kind}")
            lines += [f"{named}={choice['value']}" for choice in option.get("choices", ())]
    return json.dumps(sorted(lines), ensure_ascii=False, indent=0) + "\n"


def reference(commands):
    lines = [_INTRODUCTION]
    for path in leaves(commands):
        english, translated = _names(path)
        about = path[-1].get("description", "In a message's Apps menu")
        lines += [f"## `{english}` · `{translated}`", "", f"{about}.", ""]
        if options := path[-1].get("options"):
            lines += ["| Option | French | Takes | Meaning |", "|---|---|---|---|"]
            lines += [*map(_option_row, options), ""]
    return "\n".join(lines)


def _option_row(option):
    name = f"**`{option['name']}`**" if option["required"] else f"`{option['name']}`"
    choices = ", ".join(f"`{choice['value']}`" for choice in option.get("choices", ()))
    takes = choices or _TYPES[option["type"]]
    return f"| {name} | `{french(option)}` | {takes} | {option['description']} |"


if __name__ == "__main__":
    tree = asyncio.run(payloads())
    MANIFEST.write_text(manifest(tree), encoding="utf-8")
    REFERENCE.write_text(reference(tree), encoding="utf-8")
