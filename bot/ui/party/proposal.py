"""The party that a command is proposed for, to change or confirm."""

from collections.abc import Sequence

from bot.party.parties import ProposedParty
from bot.storage.sheets.sheets import Record
from bot.text.words import Words
from bot.ui.card import OFFSET, Card, Controls, Row
from bot.ui.inputs import Option
from bot.ui.rendering.controls import MENU_OPTIONS
from bot.ui.sheets.cards import COLOURS

_MOST_MENUS = 4
_MOST_NAMED = 20


def offered(proposal: ProposedParty, first: Sequence[Record]) -> list[Record]:
    """What the menus hold, with `first` at the top."""
    by_id = {record.id: record for record in (*first, *proposal.everyone)}
    return list(by_id.values())[: _MOST_MENUS * MENU_OPTIONS]


def card(
    what: str, chosen: Sequence[Record], among: Sequence[Record], draft_id: int, words: Words
) -> Card:
    """`what` says what the command will do."""
    controls, label = Controls(leading=(draft_id,)), words.plain
    ids = {record.id for record in chosen}
    options = [Option(r.name, str(r.id), chosen=r.id in ids) for r in among]
    names = words.few([record.name for record in chosen], _MOST_NAMED)
    confirm = label("button-party-confirm", count=len(chosen))
    buttons = [controls.button(confirm, "party_confirm", style="success")] if chosen else []
    rows: list[Row] = [
        controls.menu(label("party-pick"), options, "party_pick", OFFSET, most=MENU_OPTIONS),
        [*buttons, controls.cancel(words)],
    ]
    question = words("party-proposed", names=names) if chosen else words("party-for-whom")
    return Card(
        [words.bold(what), question],
        rows,
        small_print=words("party-or-name-them"),
        colour=COLOURS["characters"],
    )
