"""The messages of a duel, in which both players stand where the GM would."""

from discord import ButtonStyle

from bot.fights.bulletins import Bulletin
from bot.fights.sitting import Sitting
from bot.text import roster
from bot.text.markup import paginate
from bot.text.notes import Challenged, Proposed
from bot.text.words import Words
from bot.ui.prompt import prompt
from bot.ui.screen import MESSAGE_LENGTH, Controls, Screen, mention


def duel_prompt(sitting: Sitting, words: Words) -> Screen:
    view, label = sitting.view, words.plain
    anytime = Controls(sitting.stamp.any_prompt())
    if view.phase == "gathering":
        return _challenge(sitting, words)
    undo = Controls(sitting.stamp).button(label("button-ask-undo"), "duel-propose", "undo")
    if view.phase == "turn":
        turn = prompt(sitting, words)
        leave = anytime.button(label("button-yield"), "end")
        return Screen(turn.content, [*turn.rows, [undo, leave]], turn.pings)
    end = anytime.button(label("button-end-duel"), "end", style=ButtonStyle.primary)
    key = "prompt-duel-decided" if view.phase == "decided" else "prompt-duel-stuck"
    players = words.join(map(mention, sitting.duellists))
    return Screen(words(key, players=players), [[end, undo]], sitting.duellists)


def _challenge(sitting: Sitting, words: Words) -> Screen:
    label, anytime = words.plain, Controls(sitting.stamp.any_prompt())
    challenger, challenged = sitting.duellists
    pick = anytime.button(label("button-pick-duellist"), "duel-pick")
    off = anytime.button(label("button-call-off"), "duel-off")
    if challenged in map(sitting.user_behind, sitting.view.fighters):
        return Screen(words("prompt-duel-pick", player=mention(challenger)), [[pick, off]])
    accept = anytime.button(label("button-accept"), "duel-accept", style=ButtonStyle.success)
    return Screen(words("prompt-duel-accept", player=mention(challenged)), [[accept, pick, off]])


def request(bulletin: Bulletin, words: Words) -> Screen:
    """What one duellist asks of the other in this bulletin, if anything."""
    sitting = bulletin.sitting
    for event in () if sitting.closed else bulletin.events:
        if isinstance(event, Challenged | Proposed):
            by = event.by if isinstance(event, Proposed) else 0
            asking, asked = sitting.duellists[by], sitting.duellists[1 - by]
            players = {"player": mention(asking), "other": mention(asked)}
            if isinstance(event, Challenged):
                return Screen(words("duel-challenge", **players), pings=(asked,))
            agree = Controls(sitting.stamp.any_prompt()).button(
                words.plain(f"button-agree-{event.what}"),
                "duel-agree",
                event.what,
                bulletin.unsent.last_entry,
                style=ButtonStyle.success,
            )
            return Screen(words("duel-proposal", **players), [[agree]], (asked,))
    return Screen("")


def ways_out(sitting: Sitting, words: Words) -> Screen:
    """For a duellist, while the duel is under way."""
    label, controls = words.plain, Controls(sitting.stamp.any_prompt())
    buttons = [
        controls.button(label("button-yield"), "duel-yield", style=ButtonStyle.danger),
        controls.button(label("button-ask-stop"), "duel-propose", "stop"),
        controls.button(label("button-cancel"), "cancel"),
    ]
    return Screen(words("duel-ways-out"), [buttons])


def end_confirmation(sitting: Sitting, words: Words) -> Screen:
    label, controls = words.plain, Controls(sitting.stamp)
    lines = [words("confirm-end-duel"), *roster.summary(sitting.view, words)]
    first, *rest = paginate(lines, MESSAGE_LENGTH - 2)
    buttons = [
        controls.button(label("button-end-duel"), "duel-end", style=ButtonStyle.danger),
        controls.button(label("button-cancel"), "cancel"),
    ]
    return Screen(first + "\n…" * bool(rest), [buttons])
