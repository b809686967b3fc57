"""A request for a GM's approval: its private card, its notice and its answer."""

from bot.caller import FightRef
from bot.party.approvals import SeenRequest
from bot.sheets.history import sheet_changes
from bot.storage.sheets.changes import SheetChange
from bot.text.fight import sides
from bot.text.markup import Markup, channel_mention, mention, role_mention, shorten
from bot.text.refusals import explain
from bot.text.words import Words
from bot.ui.card import Button, ButtonStyle, Card, Controls, Embed, Form, Pager, Row
from bot.ui.inputs import TextField
from bot.ui.sheets import cards
from rules import limits
from rules.copying import replace

_CONTROLS = Controls()
_COLOURS = {"waiting": sides.VICTORY, "applied": 0x30A46C, "refused": 0xE5484D}
_PAGE_LENGTH = 1_200
_LINES_IN_EDITOR = 3
_LONGEST_LINE = 100  # of those
_MOST_LEFT_OUT = 3


def card(request: SeenRequest, words: Words, page: int = 0, note: str = "") -> Card:
    change, label = request.change, words.plain
    warnings = [
        *(words("request-left-out", why=explain(why, words)) for why in request.left_out),
        words("request-obstacle", why=explain(request.obstacle, words)) if request.obstacle else "",
    ]
    pager = Pager(_CONTROLS.route("request", change.id, request.digest), page, _PAGE_LENGTH)
    onwards = [
        opener(label("button-next-request", count=len(request.others)), other)
        for other in request.others[:1]
    ]
    return Card(
        sheet_changes.of_parts(request.parts, words, request.names),
        [_buttons(request, label), [pager, *onwards]],
        heading="\n".join(filter(None, [note, _verdict(request, words)])),
        foot="\n".join([*filter(None, warnings)][:_MOST_LEFT_OUT]),
        small_print=_small_print(request, words),
        colour=_COLOURS.get(change.status, sides.NEUTRAL),
        portrait=cards.thumbnail(request.portrait, change.parts[0].name, words),
    )


def _verdict(request: SeenRequest, words: Words) -> Markup:
    change = request.change
    if change.status == "waiting" and not request.may_decide:
        return words("request-waits", about=_about(change, words))
    return _status(change, words)


def _status(change: SheetChange, words: Words) -> Markup:
    about = _about(change, words)
    if change.status != "waiting":
        gm = mention(change.decider_id) or words("request-a-gm")
        return words(f"request-{change.status}", about=about, gm=gm, players=_players(change))
    if change.cause == "fight":
        return words("request-of-fight", channel=channel_mention(change.channel_id))
    return words("request-of-player", player=_players(change), about=about)


def _about(change: SheetChange, words: Words) -> Markup:
    new = change.cause in ("edit", "import") and not any(part.before for part in change.parts)
    key = f"request-about-{'new' if new else change.cause}"
    return words.bold(words(key if words.has(key) else "request-about-edit"))


def _owners(change: SheetChange) -> tuple[int, ...]:
    return tuple(dict.fromkeys(part.owner_id for part in change.parts))


def _players(change: SheetChange) -> Markup:
    """Few enough for a heading."""
    first, others = _owners(change)[:10], _owners(change)[10:]
    return Markup(", ".join([*map(mention, first), *(["…"] if others else [])]))


def _small_print(request: SeenRequest, words: Words) -> str:
    change = request.change
    if change.cause == "fight":
        return words("request-losses-counted")
    if change.status != "waiting":
        return ""
    if request.may_decide:
        return words("request-as-of-now") if any(part.before for part in change.parts) else ""
    return words("request-then-join" if change.joining else "request-nothing-changed")


def _buttons(request: SeenRequest, label: Words) -> Row:
    change, button = request.change, _CONTROLS.button
    buttons = []
    if request.may_decide:
        shown = (change.id, request.digest)
        approve = button(label("button-approve"), "request-approve", *shown, style="success")
        refuse = button(label("button-refuse"), "request-refuse", *shown, style="danger")
        buttons += [replace(approve, disabled=request.obstacle is not None), refuse]
    if request.may_edit:
        buttons.append(button(label("button-sheet-edit"), "edit", change.parts[0].sheet_id, ""))
    if request.may_withdraw:
        buttons.append(button(label("button-withdraw-request"), "request-withdraw", change.id))
    return buttons


def opener(label: str, change_id: int = 0, style: ButtonStyle = "secondary") -> Button:
    """With no id, a GM gets the oldest request."""
    return _CONTROLS.button(label, "request", change_id, style=style)


def refusal_form(request: SeenRequest, words: Words) -> Form:
    label = words.plain
    reason = TextField(
        "reason",
        label("request-reason"),
        {},
        paragraph=True,
        longest=limits.FREE_TEXT,
        about=label("request-reason-about"),
    )
    shown = (request.change.id, request.digest)
    return _CONTROLS.form(label("request-refusal-title"), [reason], "request-refused", *shown)


def notice(change: SheetChange, role_id: int | None, words: Words) -> Card:
    """Public, so it has neither a number nor a character's name."""
    embeds = [Embed([_status(change, words)], _COLOURS.get(change.status, sides.NEUTRAL))]
    if change.status != "waiting":
        return Card(words("request-notice-closed"), embeds=embeds)
    role = role_mention(role_id)
    call = words("request-notice-role", role=role) if role_id else words("request-notice")
    review = opener(words.plain("button-review"), change.id, "primary")
    return Card(call, [[review]], pinged_role=role_id, embeds=embeds)


def answer(change: SheetChange, reason: str, joining: str | None, words: Words) -> Card:
    """Public too. `joining` is the id of the button that joins a fight."""
    lines = [_status(change, words)]
    lines += [words("request-reason-given", reason=words.italic(reason))] if reason else []
    join = [Button(words.plain("button-join"), joining, "success")] if joining else []
    key = "request-answer-gains" if change.cause == "fight" else "request-answer"
    return Card(
        words(key, players=_players(change), status=change.status),
        [[*join, opener(words.plain("button-see-request"), change.id)]],
        pings=_owners(change),
        embeds=[Embed(lines, _COLOURS[change.status])],
    )


def way_to_join(fight_ref: FightRef, sheet_id: int, side: str) -> str:
    return Controls(fight_ref.any_prompt()).route("request-join", sheet_id, side).custom_id


def marked(editor: Card, request: SheetChange | None, sheet_id: int, words: Words) -> Card:
    """A page of an editor, saying so if it shows a sheet that is only asked for."""
    if request is None:
        return editor
    part = next(part for part in request.parts if part.sheet_id == sheet_id)
    asked = sheet_changes.lines(part.before, part.after, words) if part.before else []
    lines = [Markup(shorten(line, _LONGEST_LINE)) for line in asked]
    lines = words.some_lines(lines, _LINES_IN_EDITOR, "request-more-lines")
    *rows, last = editor.rows
    # Done leads to the kept sheet, on which the player would look for these changes in vain.
    done = _CONTROLS.route("sheet", sheet_id).custom_id
    leave = [
        replace(each, custom_id=opener("", request.id).custom_id)
        if isinstance(each, Button) and each.custom_id == done
        else each
        for each in last
    ]
    return replace(
        editor,
        rows=[*rows, leave],
        foot="\n".join(filter(None, [editor.foot, "", words("request-in-editor"), *lines])),
        colour=_COLOURS["waiting"],
    )
