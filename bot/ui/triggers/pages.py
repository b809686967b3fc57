"""The private messages: the list of triggers, and a draft read back before it is saved."""

from collections.abc import Iterator

from bot.sheets.importing.result import Problem
from bot.sheets.triggers import checks
from bot.sheets.triggers.drafts import TriggerDraft
from bot.text.fight import trigger_words
from bot.text.fight.sides import NEUTRAL
from bot.text.markup import Markup, shorten
from bot.text.refusals import explain
from bot.text.words import Words
from bot.ui.card import Button, Card, Controls, Pager, Row
from bot.ui.gm.buttons import to_panel
from bot.ui.inputs import Option
from bot.ui.routes import ref
from bot.ui.sheets import cards
from bot.ui.triggers import forms
from bot.ui.triggers.holder import Holder, trigger_ref
from rules import limits
from rules.copying import replace
from rules.model.triggers import Trigger, summoned_by
from rules.refusal import Refusal

_PAGE_LENGTH = 1_700
_LONGEST_QUOTE = 120


def listing(holder: Holder, words: Words, page: int = 0, note: str = "") -> Card:
    label, controls, triggers = words.plain, holder.controls, holder.triggers
    lines = [
        words.join([line, _state(holder, at, words)], " · ")
        for at, line in enumerate(trigger_words.lines(triggers, words))
    ]
    if full := len(triggers) >= limits.TRIGGERS:
        lines.insert(0, words("refused-too-many-triggers", limit=limits.TRIGGERS))
    whose = "sheet" if holder.owner else "fight"
    listed = {
        trigger_ref(trigger): Option(
            f"⚡ {trigger_words.when(trigger.when, label)}",
            trigger_ref(trigger),
            trigger_words.consequences(trigger, label),
        )
        for trigger in triggers
    }
    moments = [] if full else forms.moments(holder, label)
    write = controls.button(label("triggers-write"), "trigger-ask", 0, forms.TEXT, style="primary")
    rows: list[Row] = [
        controls.menu(label("triggers-add"), moments, "trigger-ask", 0),
        controls.menu(label("menu-thing"), list(listed.values()), "trigger-pick"),
        controls.menu(label("triggers-others"), _other_holders(holder, label), "trigger-holder"),
        [
            replace(write, disabled=full),
            _leave(holder, words),
            Pager(controls.route("triggers"), page, _PAGE_LENGTH),
        ],
    ]
    kept_elsewhere = holder.fighter is not None and holder.fighter.character is not None
    small = words("triggers-this-fight-only") if kept_elsewhere else ""
    body = [*filter(None, [note]), *(lines or [words(f"triggers-none-{whose}")])]
    return _card(holder, body, rows, words, small)


def review(holder: Holder, draft: TriggerDraft, draft_id: int, words: Words, page: int = 0) -> Card:
    label, controls = words.plain, holder.controls
    lines: list[str] = [*trigger_words.lines(draft.triggers, words)]
    if draft.when:
        when = words.bold(trigger_words.when(draft.when, words))
        lines.append(f"⚡ {words('labelled', label=when, text='…')}")
    lines += [f"⚠️ {text}" for text in dict.fromkeys(_doubts(holder, draft, words))]
    for each in draft.unread:
        typed = shorten(each.text, _LONGEST_QUOTE)
        cause = explain(Refusal(each.problem.reason, **each.problem.details), words)
        lines += [words("triggers-unread", text=typed), f"🚫 {cause}"]
    summoned = {sheet.name: sheet for sheet in summoned_by(draft.triggers)}.values()
    copies = [words("triggers-copy", name=sheet.name, hp=sheet.hp) for sheet in summoned]
    small = words("triggers-copied", sheets=words.some_of(copies, 5)) if copies else ""
    more = forms.consequences(holder, label) if draft.moment else []
    if len(draft.does) >= limits.TRIGGERS:
        more = []
    prompt = label("triggers-also" if draft.triggers else "triggers-then")
    rows: list[Row] = [
        controls.menu(prompt, more, "trigger-ask", draft_id),
        controls.menu(label("triggers-without"), _parts(draft, label), "trigger-less", draft_id),
        _saving(holder, draft, draft_id, label),
        [
            controls.button(label("triggers-rewrite"), "trigger-ask", draft_id, forms.TEXT),
            controls.button(label(_way_back(draft)), "triggers"),
            Pager(controls.route("trigger-draft", draft_id), page, _PAGE_LENGTH),
        ],
    ]
    foot = words("triggers-not-saved") if draft.can_be_saved else ""
    return replace(_card(holder, lines, rows, words, small), foot=foot)


def done(draft: TriggerDraft, words: Words) -> Markup:
    if not draft.triggers:
        assert draft.replaces is not None
        return words("triggers-removed", when=trigger_words.when(draft.replaces.when, words))
    return words("triggers-saved", count=len(draft.triggers))


def _card(holder: Holder, lines: list[str], rows: list[Row], words: Words, small: str) -> Card:
    name = holder.owner.name if holder.owner else words("triggers-fight")
    return Card(
        lines,
        rows,
        heading=f"✏️ {words.bold(name)} › {words('triggers-title')}",
        small_print=small,
        colour=cards.COLOURS[holder.record.collection] if holder.record else NEUTRAL,
    )


def _leave(holder: Holder, words: Words) -> Button:
    if holder.record:
        return Controls().button(words.plain("button-editor-back"), "edit", holder.record.id, "")
    return to_panel(holder.fight_ref, words)


def _way_back(draft: TriggerDraft) -> str:
    return "button-editor-back" if draft.triggers == (draft.replaces,) else "button-cancel"


def _saving(holder: Holder, draft: TriggerDraft, draft_id: int, label: Words) -> Row:
    button = holder.controls.button
    if draft.replaces and draft.triggers == (draft.replaces,):
        remove = label("button-editor-remove")
        return [button(remove, "trigger-drop", trigger_ref(draft.replaces), style="danger")]
    if not draft.can_be_saved:
        return []
    understood = label("triggers-save-understood", count=len(draft.triggers))
    row = [button(understood if draft.unread else label("triggers-save"), "trigger-save", draft_id)]
    if holder.record and (names := checks.not_locked(draft.triggers, holder.owner)):
        text = label("triggers-save-and-lock", names=label.some_of(names, 2))
        row.insert(bool(draft.unread), button(text, "trigger-save", draft_id, "lock"))
    # With something left unread, the likely next step is to mend the text.
    return row if draft.unread else [replace(row[0], style="success"), *row[1:]]


def _parts(draft: TriggerDraft, label: Words) -> list[Option]:
    if draft.moment is None:
        return []
    said = (trigger_words.consequence(each, draft.moment, label) for each in draft.does)
    return [Option(text, str(at)) for at, text in enumerate(said)]


def _other_holders(holder: Holder, label: Words) -> list[Option]:
    """From the fight's own, the fighters who have some."""
    fighters = holder.view.fighters if holder.view and not holder.fighter else ()
    sheets = (f.details.sheet for f in fighters if f.details and f.details.sheet.triggers)
    return [
        Option(sheet.name, ref(sheet.name), label("list-size", count=len(sheet.triggers)))
        for sheet in sheets
    ]


def _state(holder: Holder, index: int, words: Words) -> Markup:
    if holder.fighter and index in holder.fighter.fired:
        return words.italic(words("triggers-fired"))
    return (
        words.italic(words("triggers-past"))
        if _is_past(holder, holder.triggers[index])
        else Markup()
    )


def _is_past(holder: Holder, trigger: Trigger) -> bool:
    view = holder.view
    return view is not None and trigger.is_timed and not trigger.is_due_after(view.round)


def _doubts(holder: Holder, draft: TriggerDraft, words: Words) -> Iterator[str]:
    found: list[Problem] = [*draft.doubts]
    found += [each for trigger in draft.triggers for each in checks.doubts(trigger, holder.owner)]
    yield from (words(f"import-{each.reason}", **_plain(each)) for each in found)
    view, fighter = holder.view, holder.fighter
    if view is None:
        return
    for trigger in (each for each in draft.triggers if each not in holder.triggers):
        if _is_past(holder, trigger):
            yield words("triggers-too-late", round=view.round)
        percent = trigger.hp_below or 0
        if fighter and fighter.standing and fighter.hp * 100 < percent * fighter.sheet.hp:
            yield words(
                "triggers-at-once" if view.round else "triggers-at-start", name=fighter.name
            )
        for square in filter(None, (each.at for each in trigger.do)):
            if not (view.map and view.map.holds(square)):
                yield words("triggers-no-such-square", square=square)


def _plain(problem: Problem) -> dict[str, str | int]:
    details = problem.details.items()
    return {k: v if isinstance(v, int) else shorten(str(v), _LONGEST_QUOTE) for k, v in details}
