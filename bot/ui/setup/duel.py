"""The messages of a duel, in which both players stand where the GM would."""

from bot.events import Challenged, Proposed
from bot.fights.history.announcements import Announcement
from bot.fights.seen_fight import SeenFight
from bot.text.fight import roster
from bot.text.words import Words
from bot.ui.card import Card, Controls, mention
from bot.ui.turn.prompt import prompt
from rules.copying import replace


def duel_prompt(seen_fight: SeenFight, words: Words) -> Card:
    view, label = seen_fight.view, words.plain
    anytime = Controls(seen_fight.fight_ref.any_prompt())
    if view.phase == "gathering":
        return _challenge(seen_fight, words)
    undo = Controls(seen_fight.fight_ref).button(label("button-ask-undo"), "duel-propose", "undo")
    if view.phase == "turn":
        turn = prompt(seen_fight, words)
        leave = anytime.button(label("button-yield"), "end")
        return replace(turn, rows=[*turn.rows, [undo, leave]])
    end = anytime.button(label("button-end-duel"), "end", style="primary")
    key = "prompt-duel-decided" if view.phase == "decided" else "prompt-duel-stuck"
    players = words.join(map(mention, seen_fight.duellists))
    return Card(foot=words(key, players=players), rows=[[end, undo]], pings=seen_fight.duellists)


def _challenge(seen_fight: SeenFight, words: Words) -> Card:
    label, anytime = words.plain, Controls(seen_fight.fight_ref.any_prompt())
    challenger, challenged = seen_fight.duellists
    pick = anytime.button(label("button-pick-duellist"), "duel-pick")
    off = anytime.button(label("button-call-off"), "duel-off")
    if challenged in map(seen_fight.user_behind, seen_fight.view.fighters):
        return Card(foot=words("prompt-duel-pick", player=mention(challenger)), rows=[[pick, off]])
    question = words("prompt-duel-accept", player=mention(challenged))
    accept = anytime.button(label("button-accept"), "duel-accept", style="success")
    return Card(foot=question, rows=[[accept, pick, off]])


def request(announcement: Announcement, words: Words) -> Card:
    """What one duellist asks of the other in this announcement, if anything."""
    seen_fight = announcement.seen_fight
    for event in () if seen_fight.closed else announcement.events:
        if isinstance(event, Challenged | Proposed):
            by = event.by if isinstance(event, Proposed) else 0
            asking, asked = seen_fight.duellists[by], seen_fight.duellists[1 - by]
            players = {"player": mention(asking), "other": mention(asked)}
            if isinstance(event, Challenged):
                return Card(foot=words("duel-challenge", **players), pings=(asked,))
            agree = Controls(seen_fight.fight_ref.any_prompt()).button(
                words.plain(f"button-agree-{event.what}"),
                "duel-agree",
                event.what,
                announcement.unsent.last_entry,
                style="success",
            )
            return Card(foot=words("duel-proposal", **players), rows=[[agree]], pings=(asked,))
    return Card()


def ways_out(seen_fight: SeenFight, words: Words) -> Card:
    """For a duellist, while the duel is under way."""
    label, controls = words.plain, Controls(seen_fight.fight_ref.any_prompt())
    buttons = [
        controls.button(label("button-yield"), "duel-yield", style="danger"),
        controls.button(label("button-ask-stop"), "duel-propose", "stop"),
        controls.cancel(words),
    ]
    return Card(words("duel-ways-out"), [buttons])


def end_confirmation(seen_fight: SeenFight, words: Words) -> Card:
    controls = Controls(seen_fight.fight_ref)
    lines = [words("confirm-end-duel"), *roster.summary(seen_fight.view, words)]
    end = controls.button(words.plain("button-end-duel"), "duel-end", style="danger")
    return Card(lines, [[end, controls.cancel(words)]])
