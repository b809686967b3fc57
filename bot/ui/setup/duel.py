"""The messages of a duel, in which both players stand where the GM would."""

from bot.events import Challenged, Proposed
from bot.fights.history.announcements import Announcement
from bot.fights.play import acceptance, duels, forfeits
from bot.fights.seen_fight import SeenFight
from bot.text.fight import roster
from bot.text.markup import mention
from bot.text.words import Words
from bot.ui.card import Button, Card, Controls
from bot.ui.tracker import sheet_lines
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
    pick = anytime.button(label("button-pick-duellist"), "duel-pick")
    off = anytime.button(label("button-call-off"), "duel-off")
    challenger, challenged = seen_fight.duellists
    if acceptance.party(seen_fight, 1) and not acceptance.party(seen_fight, 0):
        return Card(foot=words("prompt-duel-pick", player=mention(challenger)), rows=[[pick, off]])
    if asked := _yet_to_accept(seen_fight):
        players = words.join(map(mention, asked))
        question = words("prompt-duel-sheets", players=players, count=len(asked))
    else:
        question = words("prompt-duel-accept", player=mention(challenged))
    terms = words(
        "duel-terms" if seen_fight.pace else "duel-terms-no-pace",
        hours=forfeits.QUIET_HOURS_A_DAY,
        days=duels.IDLE_DAYS,
    )
    read = [anytime.button(label("button-duel-sheets"), "duel-sheets")]
    buttons = [_accept(seen_fight, words), *read * bool(seen_fight.view.fighters), pick, off]
    return Card(foot=f"{question}\n{terms}", rows=[buttons])


def _yet_to_accept(seen_fight: SeenFight) -> tuple[int, ...]:
    """Once both have a character."""
    if seen_fight.view.round or not all(acceptance.party(seen_fight, each) for each in (0, 1)):
        return ()
    users = enumerate(seen_fight.duellists)
    return tuple(user for each, user in users if not acceptance.has_accepted(seen_fight, each))


def _accept(seen_fight: SeenFight, words: Words) -> Button:
    digests = (acceptance.digest(seen_fight, each) for each in (0, 1))
    anytime = Controls(seen_fight.fight_ref.any_prompt())
    return anytime.button(words.plain("button-accept"), "duel-accept", *digests, style="success")


def sheets(seen_fight: SeenFight, words: Words, page: int, *, changed: bool = False) -> Card:
    """What there is to accept, the opponent's first."""
    fighters = sorted(seen_fight.view.fighters, key=lambda fighter: fighter.mine)
    lines = [
        line for fighter in fighters for line in (*sheet_lines(seen_fight.view, fighter, words), "")
    ]
    pager = Controls(seen_fight.fight_ref.any_prompt()).pager(page, "duel-sheets")
    heading = words("duel-sheets-changed" if changed else "duel-sheets")
    return Card(lines, [[_accept(seen_fight, words), pager]], heading=heading)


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
    return Card(pings=() if seen_fight.closed else _yet_to_accept(seen_fight))


def ways_out(seen_fight: SeenFight, words: Words, *, stalled: bool) -> Card:
    """For a duellist, while the duel is under way."""
    label, controls = words.plain, Controls(seen_fight.fight_ref.any_prompt())
    buttons = [
        controls.button(label("button-yield"), "duel-yield", style="danger"),
        controls.button(label("button-ask-stop"), "duel-propose", "stop"),
        controls.cancel(words),
    ]
    if not stalled:
        return Card(words("duel-ways-out"), [buttons])
    claim = controls.button(label("button-claim-win"), "duel-claim", style="success")
    lines = [words("duel-stalled", days=duels.IDLE_DAYS), words("duel-ways-out")]
    return Card(lines, [[claim, *buttons]])


def end_confirmation(seen_fight: SeenFight, words: Words) -> Card:
    controls = Controls(seen_fight.fight_ref)
    lines = [words("confirm-end-duel"), *roster.summary(seen_fight.view, words)]
    end = controls.button(words.plain("button-end-duel"), "duel-end", style="danger")
    return Card(lines, [[end, controls.cancel(words)]])
