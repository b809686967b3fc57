"""The messages of a duel, in which both players stand where the GM would."""

from discord import ButtonStyle

from bot.events import Challenged, Proposed
from bot.fights.history.announcements import Announcement
from bot.fights.seen_fight import SeenFight
from bot.text.fight import roster
from bot.text.markup import paginate
from bot.text.words import Words
from bot.ui.card import MESSAGE_LENGTH, Card, Controls, mention
from bot.ui.turn.prompt import prompt


def duel_prompt(seen_fight: SeenFight, words: Words) -> Card:
    view, label = seen_fight.view, words.plain
    anytime = Controls(seen_fight.fight_ref.any_prompt())
    if view.phase == "gathering":
        return _challenge(seen_fight, words)
    undo = Controls(seen_fight.fight_ref).button(label("button-ask-undo"), "duel-propose", "undo")
    if view.phase == "turn":
        turn = prompt(seen_fight, words)
        leave = anytime.button(label("button-yield"), "end")
        return Card(turn.content, [*turn.rows, [undo, leave]], turn.pings)
    end = anytime.button(label("button-end-duel"), "end", style=ButtonStyle.primary)
    key = "prompt-duel-decided" if view.phase == "decided" else "prompt-duel-stuck"
    players = words.join(map(mention, seen_fight.duellists))
    return Card(words(key, players=players), [[end, undo]], seen_fight.duellists)


def _challenge(seen_fight: SeenFight, words: Words) -> Card:
    label, anytime = words.plain, Controls(seen_fight.fight_ref.any_prompt())
    challenger, challenged = seen_fight.duellists
    pick = anytime.button(label("button-pick-duellist"), "duel-pick")
    off = anytime.button(label("button-call-off"), "duel-off")
    if challenged in map(seen_fight.user_behind, seen_fight.view.fighters):
        return Card(words("prompt-duel-pick", player=mention(challenger)), [[pick, off]])
    accept = anytime.button(label("button-accept"), "duel-accept", style=ButtonStyle.success)
    return Card(words("prompt-duel-accept", player=mention(challenged)), [[accept, pick, off]])


def request(announcement: Announcement, words: Words) -> Card:
    """What one duellist asks of the other in this bulletin, if anything."""
    seen_fight = announcement.seen_fight
    for event in () if seen_fight.closed else announcement.events:
        if isinstance(event, Challenged | Proposed):
            by = event.by if isinstance(event, Proposed) else 0
            asking, asked = seen_fight.duellists[by], seen_fight.duellists[1 - by]
            players = {"player": mention(asking), "other": mention(asked)}
            if isinstance(event, Challenged):
                return Card(words("duel-challenge", **players), pings=(asked,))
            agree = Controls(seen_fight.fight_ref.any_prompt()).button(
                words.plain(f"button-agree-{event.what}"),
                "duel-agree",
                event.what,
                announcement.unsent.last_entry,
                style=ButtonStyle.success,
            )
            return Card(words("duel-proposal", **players), [[agree]], (asked,))
    return Card("")


def ways_out(seen_fight: SeenFight, words: Words) -> Card:
    """For a duellist, while the duel is under way."""
    label, controls = words.plain, Controls(seen_fight.fight_ref.any_prompt())
    buttons = [
        controls.button(label("button-yield"), "duel-yield", style=ButtonStyle.danger),
        controls.button(label("button-ask-stop"), "duel-propose", "stop"),
        controls.button(label("button-cancel"), "cancel"),
    ]
    return Card(words("duel-ways-out"), [buttons])


def end_confirmation(seen_fight: SeenFight, words: Words) -> Card:
    label, controls = words.plain, Controls(seen_fight.fight_ref)
    lines = [words("confirm-end-duel"), *roster.summary(seen_fight.view, words)]
    first, *rest = paginate(lines, MESSAGE_LENGTH - 2)
    buttons = [
        controls.button(label("button-end-duel"), "duel-end", style=ButtonStyle.danger),
        controls.button(label("button-cancel"), "cancel"),
    ]
    return Card(first + "\n…" * bool(rest), [buttons])
