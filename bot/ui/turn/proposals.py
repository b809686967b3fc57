"""Asking before a turn is spent: what a sentence may have meant, or whether a waste is meant."""

from collections.abc import Sequence

from bot.fights.seen_fight import SeenFight
from bot.parsing import sentences
from bot.parsing.proposals import Interpretation
from bot.text.markup import capitalised, shorten
from bot.text.refusals import explain
from bot.text.words import Words
from bot.ui.card import Button, Card, Controls
from bot.ui.routes import ref
from rules.actions.waste import Waste
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Improvise
from rules.model.fighter import Fighter

_LONGEST_LINE = 450
_LONGEST_LABEL = 45  # what a phone shows of a button
_FEW_WORDS = 4

Offer = tuple[Action | Combo, str]  # with the key of its pending choice


def proposals(
    seen_fight: SeenFight,
    actor: Fighter,
    heard: Interpretation,
    offers: Sequence[Offer],
    editable: str | None,
    words: Words,
) -> Card:
    """`editable` is the key of a combo to open in the builder."""
    controls, label = Controls(seen_fight.fight_ref), words.plain
    lines, view = [_cause(heard, words)], seen_fight.view
    if heard.reading and heard.refusal:
        what = sentences.understood(heard.reading.command, actor, words, view)
        lines.append(words("understood", what=what))
    readings = [command for command, _ in offers if not isinstance(command, Improvise)]
    labels: list[str] = [
        capitalised(sentences.understood(command, actor, label, view)) for command in readings
    ]
    if readings and not heard.is_refusal:
        lines.append(words("proposals-ask", count=len(offers)))
    if any(len(text) > _LONGEST_LABEL for text in labels):
        told = (sentences.understood(command, actor, words, view) for command in readings)
        lines += [words("proposal-numbered", number=n, what=what) for n, what in enumerate(told, 1)]
        labels = [str(number) for number in range(1, len(labels) + 1)]
    if heard.reading and heard.reading.command in readings:
        lines.append(sentences.added_in_words(heard.reading.added, words))
    if len(readings) < len(offers):
        duel = "-duel" if seen_fight.duellists else ""
        labels.append(label("button-improvise-duel" if duel else "button-send-to-gm"))
        if isinstance(only := offers[0][0], Improvise):
            lines.append(words(f"offer-to-improvise{duel}", text=only.text))
    # Among guesses that are as likely as each other, none is favoured.
    alone = offers[0][0] if len(offers) == 1 else None
    likeliest = heard.reading.command if heard.reading else alone
    buttons = [
        controls.button(
            text, "confirm-sentence", key, style="success" if command == likeliest else "secondary"
        )
        for text, (command, key) in zip(labels, offers, strict=True)
    ]
    if editable:
        buttons.append(
            controls.button(label("button-edit"), "combo-show", ref(actor.name), editable)
        )
    body = "\n".join(shorten(line, _LONGEST_LINE) for line in lines if line)
    return Card(body, [buttons])


def _cause(heard: Interpretation, words: Words) -> str:
    refusal = heard.refusal
    if refusal is None:
        return f"❔ {sentences.doubts_in_words(heard.doubts, words)}"
    if heard.is_refusal:
        return f"🚫 {explain(refusal, words)}"
    if refusal.reason == "combo-in-classic":
        return f"❔ {words('proposals-classic')}"
    unread = refusal.details.get("words")
    if isinstance(unread, tuple) and len(unread) <= _FEW_WORDS:
        quoted = words.join(words("combo-quoted", text=shorten(word, 40)) for word in unread)
        return f"❔ {words('proposals-unread', words=quoted)}"
    # The grammar's guess at what went wrong is worth telling only of a short sentence.
    vague = heard.is_prose or refusal.reason in ("not-understood", "sentence-leftover")
    return f"❔ {words('proposals-prose') if vague else explain(refusal, words)}"


def wasteful(seen_fight: SeenFight, actor: Fighter, waste: Waste, key: str, words: Words) -> Card:
    controls, label = Controls(seen_fight.fight_ref), words.plain
    names = words.all_of(waste.targets)
    warning = words(
        f"waste-{waste.kind}", ability=waste.ability, names=names, count=len(waste.targets)
    )
    buttons: list[Button] = [controls.button(label("button-anyway"), "anyway", key)]
    if waste.kind != "healing":
        go_on = "button-keep-concentrating" if waste.kind == "progress" else "button-use-it"
        text, place = label(go_on, ability=waste.ability), (ref(actor.name), ref(waste.ability))
        buttons.insert(0, controls.button(text, "ability", *place, style="success"))
    return Card(f"❔ {warning}\n{words('nothing-played')}", [buttons])
