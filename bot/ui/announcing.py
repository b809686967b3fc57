"""An announcement as public messages: who is next, the story's cards, the board. Usually one."""

from collections.abc import Sequence

from bot.events import Corrected, GmsChanged, LeftServer, Narrated, Ruled, SheetRead, Unqueued
from bot.fights.history.announcements import Announcement
from bot.reports import recap_words
from bot.text.fight import sides
from bot.text.markup import mention
from bot.text.verdicts import StoryCard, story_cards
from bot.text.words import Words
from bot.ui import rendering
from bot.ui.card import Attachment, Card, Controls, Embed, Picture, Row
from bot.ui.gm.history import export_button
from bot.ui.gm.rulings import ruling_row
from bot.ui.routes import ref
from bot.ui.setup import duel
from bot.ui.tracker import order_in_words
from bot.ui.turn.prompt import MOST_PINGS, panel_button, prompt
from bot.ui.turn.reminders import hurried_users
from rules.model import events as ev
from rules.model import gm_events
from rules.model.combo.events import Declared
from rules.model.events import Improvised, Joined, RulingAwaited, Seen

# The last prompt outlives them: its menu has the same targets, and knows when it is out of date.
_SMALL_CHANGES = (
    *(ev.HealthChanged, ev.EffectGained, ev.EffectEnded, ev.Rolled, ev.ModeChanged),
    *(gm_events.EffectLifted, gm_events.SheetEvent, gm_events.SecrecyChanged),
    *(gm_events.SceneChanged, gm_events.TestCalled, gm_events.TestOpposed, gm_events.AutoChanged),
    *(Corrected, GmsChanged, Narrated, Ruled, SheetRead),
)
_ORDER_LENGTH = 600  # the board's text: a dozen fighters
_MANY_EVENTS = 10  # so many may be shortened, or left out
_WORKING = (ev.Rolled, ev.Attacked, ev.AbilityUsed, ev.TieBroken, Declared)


def shows_board(announcement: Announcement) -> bool:
    """With every turn. In the lobby the tracker is just above, and a recap has its chart."""
    seen_fight = announcement.seen_fight
    playing = seen_fight.view.phase in ("turn", "waiting_for_gm") and not seen_fight.closed
    return playing and _prompts(announcement)


def announcement_cards(announcement: Announcement, picture: Attachment | None) -> list[Card]:
    """`picture` is the recap's chart or the board, if it could be drawn."""
    words, events = Words(announcement.seen_fight.language), announcement.events
    if announcement.recap:  # which says who won
        events = Seen(tuple(e for e in events if not (isinstance(e, ev.Decided) and e.winner)))
    story = _coloured(story_cards(events, words), announcement)
    return _messages(
        [*story, *_summary(announcement, picture, words)], announcement, picture, words
    )


def without_story(announcement: Announcement) -> list[Card]:
    """For a story that cannot be sent: play must still go on."""
    words = Words(announcement.seen_fight.language)
    return _messages([Embed([words("story-lost")], sides.NEUTRAL)], announcement, None, words)


def _coloured(story: Sequence[StoryCard], announcement: Announcement) -> list[Embed]:
    """Whoever speaks shows their face."""
    view = announcement.seen_fight.view
    looks = sides.looks(fighter.side for fighter in view.fighters)
    embeds = []
    for card in story:
        look = looks.get(card.side or "")
        face = announcement.portraits.get(card.speaker or "")
        portrait = (
            Attachment(f"{ref(card.speaker)}.jpg", face, card.speaker or "") if face else None
        )
        embeds.append(Embed(card.lines, look.colour if look else sides.NEUTRAL, portrait))
    return embeds


def _summary(announcement: Announcement, chart: Attachment | None, words: Words) -> list[Embed]:
    seen_fight, recap = announcement.seen_fight, announcement.recap
    fought = seen_fight.view.round or not seen_fight.duellists
    if not (recap or (announcement.latest and seen_fight.closed and fought)):
        return []
    lines = recap_words.in_short(seen_fight.view, recap, words)
    if recap and chart:
        lines.append(f"-# {recap_words.chart_caption(recap.health, words)}")
    return [Embed(lines, sides.VICTORY if seen_fight.view.winner else sides.NEUTRAL)]


def _messages(
    embeds: Sequence[Embed], announcement: Announcement, picture: Attachment | None, words: Words
) -> list[Card]:
    seen_fight = announcement.seen_fight
    request = (
        duel.request(announcement, words)
        if seen_fight.duellists
        else _for_the_gm(announcement, words)
    )
    ending = _who_is_next(announcement, words)
    again = _to_choose_again(announcement, words)
    pings = (*request.pings, *again.pings, *(ending.pings if announcement.new_prompt else ()))
    pings += tuple(hurried_users(announcement))[:MOST_PINGS]
    foot = "\n".join(filter(None, (ending.foot, request.foot, again.foot)))
    if not (embeds or foot):
        return []
    *first, last = ending.rows or [[]]
    extras = [*last, *_details(announcement, words)]
    extras += panel_button(seen_fight, words) if ending.rows and not seen_fight.closed else ()
    order = (
        order_in_words(seen_fight.view, words, _ORDER_LENGTH) if shows_board(announcement) else ()
    )
    heading = words.bold(words("verdict-round", round=seen_fight.view.round)) if order else ""
    whole = Card(
        rows=[*first, extras, *request.rows],
        foot=foot,
        pings=pings,
        embeds=embeds,
        picture=Picture(picture, order, heading) if picture or order else None,
    )
    return rendering.split(whole, words("verdict-omitted"))


def _details(announcement: Announcement, words: Words) -> Row:
    """The entries go by their public numbers, which have no gap for a secret."""
    ticks = (e for e in announcement.events if isinstance(e, ev.HealthChanged) and e.effect)
    rolled = any(ticks) or any(isinstance(event, _WORKING) for event in announcement.events)
    if not (announcement.numbers and (rolled or announcement.events[_MANY_EVENTS:])):
        return []
    controls = Controls(announcement.seen_fight.fight_ref.any_prompt())
    return [controls.button(words.plain("button-details"), "working", *announcement.numbers)]


def _prompts(announcement: Announcement) -> bool:
    """Whether it says who is next. A GM's small change does not say it again."""
    events = announcement.events
    small = events and all(map(_is_small, events)) and not announcement.new_prompt
    return announcement.latest and not announcement.seen_fight.closed and not small


def _is_small(event: ev.Event) -> bool:
    falls = isinstance(event, ev.Damaged) and event.health.word == "down"
    rises = isinstance(event, ev.Healed) and event.raised
    return isinstance(event, _SMALL_CHANGES) and not (falls or rises)


def _who_is_next(announcement: Announcement, words: Words) -> Card:
    seen_fight = announcement.seen_fight
    if announcement.latest and seen_fight.closed and seen_fight.view.round:
        return Card(rows=[[export_button(seen_fight.fight_ref, words)]])
    if not _prompts(announcement):
        playing = announcement.latest and seen_fight.view.turn and not seen_fight.closed
        again = Controls(seen_fight.fight_ref).button(words.plain("button-my-turn"), "my-turn")
        return Card(rows=[[again]] if playing else [])
    if seen_fight.duellists:
        return duel.duel_prompt(seen_fight, words)
    ending = prompt(seen_fight, words)
    # How to join is said once; each arrival after that only repeats the buttons.
    if seen_fight.view.phase == "gathering" and any(
        isinstance(e, Joined) for e in announcement.events
    ):
        return Card(rows=ending.rows)
    return ending


def _to_choose_again(announcement: Announcement, words: Words) -> Card:
    seen_fight = announcement.seen_fight
    names = (event.who.name for event in announcement.events if isinstance(event, Unqueued))
    fighters = filter(None, map(seen_fight.view.find, names))
    users = tuple(dict.fromkeys(filter(None, map(seen_fight.user_behind, fighters))))[:MOST_PINGS]
    players = words.join(map(mention, users))
    return Card(foot=words("prompt-choose-again", players=players) if users else "", pings=users)


def _for_the_gm(announcement: Announcement, words: Words) -> Card:
    seen_fight, events = announcement.seen_fight, announcement.events
    lead, *others = map(mention, seen_fight.gm_ids or (None,))
    rows = [ruling_row(seen_fight, events, words)]
    if any(isinstance(event, GmsChanged) for event in events):
        text = words("gms", gm=lead, count=len(others), others=words.join(others))
        return Card(foot=text, rows=rows, pings=seen_fight.gm_ids)
    if seen_fight.gm_id in seen_fight.departed:
        return _without_a_gm(announcement, words)
    # The time for ruling on a flight may be over already, or the prompt may be asking for it.
    fleeing = any(fighter.awaits_ruling for fighter in seen_fight.view.fighters)
    awaited = (Improvised, RulingAwaited) if fleeing and seen_fight.halt != "ruling" else Improvised
    if lead and not seen_fight.held_for and any(isinstance(event, awaited) for event in events):
        return Card(foot=words("prompt-ruling", gm=lead), rows=rows, pings=seen_fight.gm_ids[:1])
    return Card(rows=rows)


def _without_a_gm(announcement: Announcement, words: Words) -> Card:
    """The offer is made at once, and again whenever play cannot go on without a GM."""
    seen_fight = announcement.seen_fight
    stuck = _prompts(announcement) and (seen_fight.halt or seen_fight.view.phase != "turn")
    if seen_fight.closed or not (stuck or LeftServer("gm") in announcement.events):
        return Card()
    controls = Controls(seen_fight.fight_ref.any_prompt())
    button = controls.button(words.plain("button-take-over"), "take-over", style="primary")
    return Card(foot=words("prompt-no-gm"), rows=[[button]])
