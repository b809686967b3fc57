"""Discord's rules for commands, which simcord does not check, and our promise to keep them."""

import json
import re

import pytest

from tests.support import command_tree
from tests.support.command_tree import french


@pytest.fixture
async def commands():
    return await command_tree.payloads()


def nodes(parents):
    for node in parents:
        yield node
        yield from nodes(node.get("options", ()))


def test_no_command_or_option_is_renamed_or_lost(commands):
    checked_in = json.loads(command_tree.MANIFEST.read_text(encoding="utf-8"))
    now = json.loads(command_tree.manifest(commands))
    assert set(checked_in) - set(now) == set(), "released names must keep working"
    assert now == checked_in, "run `make docs`"


def test_the_reference_is_up_to_date(commands):
    written = command_tree.REFERENCE.read_text(encoding="utf-8")
    assert written == command_tree.reference(commands), "run `make docs`"


def test_names_and_descriptions_fit_in_both_languages(commands):
    for node in nodes(command for command in commands if command["type"] == 1):
        for name in (node["name"], french(node)):
            assert re.fullmatch(r"[-\w]{1,32}", name), name
            assert name == name.lower()
        for text in (node["description"], node["description_localizations"]["fr"]):
            assert 3 < len(text) <= 100, text
        assert len(node.get("options", ())) <= 25
        assert len(node.get("choices", ())) <= 25


def test_a_translated_name_is_no_other_name_among_its_siblings(commands):
    for siblings in (commands, *(node.get("options", ()) for node in nodes(commands))):
        for node in siblings:
            others = [other for other in siblings if other is not node]
            assert french(node) not in {n for o in others for n in (o["name"], french(o))}


def test_each_command_stays_under_eight_thousand_characters(commands):
    def longest(node, field):
        return max(
            map(len, [node.get(field, ""), *node.get(f"{field}_localizations", {}).values()])
        )

    for command in commands:
        size = sum(
            longest(node, "name")
            + longest(node, "description")
            + sum(longest(c, "name") + len(str(c["value"])) for c in node.get("choices", ()))
            for node in nodes([command])
        )
        assert size <= 8000, command["name"]


def test_every_command_says_where_it_is_installed_and_where_it_works(commands):
    assert {tuple(command["integration_types"]) for command in commands} == {(0,)}
    assert {tuple(command["contexts"]) for command in commands} == {(0,), (0, 1)}
    in_direct_messages = {command["name"] for command in commands if 1 in command["contexts"]}
    assert in_direct_messages == {"roll", "help", "privacy"}
