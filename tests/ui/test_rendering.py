"""Whatever a card holds, Discord takes what is rendered. The limits here are from its docs."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.text.markup import width
from bot.text.words import Words
from bot.ui import rendering
from bot.ui.card import OFFSET, Attachment, Button, Card, Controls, Embed, Window
from bot.ui.inputs import ChoiceField, Option, TextField

CONTROLS = Controls()
SEEDS = range(150)
# A stretch with no space in it has to be cut anywhere.
ALPHABETS = (
    ["\\"],
    ["*", "_", "\\", "é", "🐉"],
    [" # ", " > ", " - ", " -# ", "a"],
    ["**", "`", "||", "<@1>", "@everyone", ", ", " · ", " ", "word", "🐉"],
)


def typed(random, most):
    """What a user wrote, escaped."""
    return Words("en").text("".join(random.choices(random.choice(ALPHABETS), k=size(random, most))))


def size(random, most):
    return random.choice([1, 1 + random.randrange(10), 1 + random.randrange(most)])


def options(random):
    return [Option(typed(random, 99), str(n), typed(random, 99)) for n in range(size(random, 70))]


def any_row(random, number):
    if random.random() < 0.3:
        offset = random.choice([OFFSET, ""])
        return CONTROLS.menu(typed(random, 200), options(random), "pick", number, offset, most=99)
    return [CONTROLS.button(typed(random, 99), "go", number, n) for n in range(size(random, 30))]


def any_card(random):
    lines = [typed(random, 1500) for _ in range(size(random, 14))]
    window = Window(lines, random.randrange(len(lines)), "{} before".format, "{} after".format)
    pager = [CONTROLS.pager(random.randrange(9), "page")] * random.randrange(2)
    rows = [any_row(random, number) for number in range(random.randrange(7))]
    return Card(
        random.choice([lines, "\n".join(lines), window]),
        [*rows, [CONTROLS.button("Last", "last"), *pager]],
        heading=random.choice(["", typed(random, 1500)]),
        foot=f"{typed(random, 90)}<@7>",
        small_print=random.choice(["", "small"]),
        pings=(7, *range(10, 10 + size(random, 150))),
        files=[Attachment("chart.data", b"png", typed(random, 1500))] * random.randrange(2),
    )


def components(message):
    return [row["components"] for row in message["view"].to_components()]


def ids(message):
    return [[control["custom_id"] for control in row] for row in components(message)]


def check_options(menu):
    assert 1 <= menu["max_values"] <= len(menu["options"]) <= 25
    for option in menu["options"]:
        assert max(width(option[key]) for key in option if key != "default") <= 100


def check_limits(message):
    assert width(message["content"]) <= 2000
    assert len(message["allowed_mentions"].users) <= 100
    assert all(width(file.description) <= 1024 for file in message.get("files", ()))
    assert len(components(message)) <= 5
    for row in components(message):
        assert 1 <= len(row) <= 5
        for control in row:
            assert width(control.get("label", "")) <= 80
            assert width(control.get("placeholder", "")) <= 150
            if "options" in control:
                assert len(row) == 1
                check_options(control)


def check_markup(content):
    for line in content.removesuffix("\n-# small").replace("<@7>", "").split("\n"):
        assert not re.match(r"(#+|-#?|>+) ", line)
        assert not re.search(r"[\\*_`|<@]", re.sub(r"\\[^\w\s…]|\\_", "", line))


def check_ending(card, message):
    assert message["content"].endswith(card.foot + "\n-# small" * bool(card.small_print))
    assert message["allowed_mentions"].users[0].id == 7
    assert ids(message)[-1][0] == "e1:last:0:"
    assert len(message.get("files", ())) == len(card.files)


async def test_any_card_fits_one_message_with_its_foot_pings_and_last_buttons():
    for seed in SEEDS:
        card = any_card(Random(seed))
        message = rendering.message(card)
        check_limits(message)
        check_markup(message["content"])
        check_ending(card, message)


async def test_a_split_card_loses_text_only_past_three_messages_and_only_the_last_pings():
    for seed in SEEDS[:60]:
        random = Random(seed)
        lines = [typed(random, random.choice((40, 1500))) for _ in range(size(random, 14))]
        embeds = [Embed([line], 1) for line in lines]
        card = replace(any_card(random), body="", heading="", small_print="", embeds=embeds)
        pages = rendering.split(card, "CUT")
        assert len(pages) <= 3
        *earlier, last = messages = [rendering.message(each) for each in pages]
        assert max(len(message["embeds"]) for message in messages) <= 10
        assert not any(components(m) or m["allowed_mentions"].users for m in earlier)
        assert ids(last) == ids(rendering.message(card))
        plain = [rendering.message(rendering.without_embeds(each)) for each in pages]
        for message in plain:
            check_limits(message)
        *first, end = (message["content"] or "" for message in plain)
        if "CUT" not in "".join(first):
            sent, meant = "".join([*first, end.removeprefix(card.foot)]), "".join(lines)
            assert re.sub(r"[\s·\\]", "", sent) == re.sub(r"[\s·\\]", "", meant)


async def test_small_print_is_an_embeds_footer_unless_it_needs_markdown():
    lines = ["-# Round 2", "Verdict", r"-# **Axe** \[1\] \*"]
    (embed,) = rendering.message(Card(lines, colour=1))["embeds"]
    assert (embed.description, embed.footer.text) == ("*Round 2*\nVerdict", "Axe [1] *")
    (embed,) = rendering.message(Card("Verdict", small_print="<@1>", colour=1))["embeds"]
    assert (embed.description, embed.footer.text) == ("Verdict\n*<@1>*", None)


async def test_any_form_fits():
    for seed in SEEDS[:40]:
        random = Random(seed)
        labels = {option.value: option.label for option in options(random)}
        shown, label = {"text": [typed(random, 5000)]}, typed(random, 99)
        fields = [
            TextField("text", label, shown, typed(random, 200), longest=size(random, 9000)),
            *(ChoiceField(str(n), label, {}, labels, several=True) for n in range(size(random, 9))),
        ]
        form = rendering.modal(CONTROLS.form(typed(random, 99), fields, "save")).to_dict()
        assert len(form["components"]) <= 5
        assert max(map(width, [form["title"], *(f["label"] for f in form["components"])])) <= 45
        box, *menus = (field["component"] for field in form["components"])
        assert len(box["value"]) <= box["max_length"] <= 4000
        assert width(box["placeholder"]) <= 100
        for menu in menus:
            check_options(menu)


def test_a_text_is_cut_where_it_overflows_and_lines_are_left_out_whole():
    lines = ["a" * 1500, "b" * 1500]
    assert rendering.text(Card("\n".join(lines))) == f"{lines[0]}\n{'b' * 498}…"
    assert rendering.text(Card(lines)) == f"{lines[0]}\n…"


def test_a_foot_that_fills_a_message_by_itself_is_cut_too():
    assert width(rendering.text(Card(["b" * 50], heading="h" * 50, foot="f" * 3000))) <= 2000


@pytest.mark.parametrize(
    ("page", "letter", "turns_to"),
    [(0, "a", [1]), (1, "b", [0, 2]), (9, "c", [1]), ("cc", "c", [1]), ("absent", "a", [1])],
)
async def test_a_pager_shows_one_page_under_the_heading(page, letter, turns_to):
    lines = [each * 1500 for each in "abc"]
    message = rendering.message(Card(lines, [[CONTROLS.pager(page, "list")]], heading="Title"))
    assert message["content"] == f"Title\n{letter * 1500}"
    assert ids(message) == [[f"e1:list:0::{number}" for number in turns_to]]


def test_a_window_favours_the_lines_to_come_and_counts_the_others():
    lines = [each * 600 for each in "abcdefg"]
    window = Window(lines, 2, "{} before".format, "{} after".format)
    assert rendering.text(Card(window)).split("\n") == ["2 before", *lines[2:5], "2 after"]


async def test_options_go_on_in_more_menus_only_if_the_menu_takes_an_offset():
    many = [Option(str(number), str(number)) for number in range(30)]
    rows = [CONTROLS.menu("", many, "all", OFFSET, "side"), CONTROLS.menu("", many, "some")]
    message = rendering.message(Card("Pick", rows))
    assert ids(message) == [["e1:all:0::0:side"], ["e1:all:0::25:side"], ["e1:some:0:"]]
    assert [len(menu["options"]) for (menu,) in components(message)] == [25, 5, 25]


async def test_what_cannot_be_cut_is_left_out_and_logged(logged_errors):
    buttons = [Button("Kept", "id"), Button("Same id", "id"), Button("Long id", "i" * 101)]
    files = [Attachment("huge", bytes(11 << 20)), *[Attachment("small", b"1")] * 11]
    message = rendering.message(Card("Here", [buttons], files=files), edit=True)
    assert ids(message) == [["id"]]
    assert [file.filename for file in message["attachments"]] == ["small"] * 9
    assert len(logged_errors) == 5
    logged_errors.clear()
