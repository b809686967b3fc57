"""The end of a fight, as its GM reviews it: the summary, XP to adjust, loot to hand out."""

from collections.abc import Sequence

from bot.fights.play import promises
from bot.fights.play.closing import Share
from bot.fights.play.loans import Return
from bot.fights.play.sharing import SharedOut
from bot.fights.seen_fight import SeenFight
from bot.sheets import gifts
from bot.text.fight import roster, sides
from bot.text.narration.bot_lines import typed_loot
from bot.text.words import Words
from bot.ui.card import OFFSET, Card, Controls, Form, Row
from bot.ui.inputs import Answers, ChoiceField, Input, Option, TextField
from bot.ui.routes import ref
from rules.copying import replace

_MENU = 25  # options, at most


def review(
    seen_fight: SeenFight, shares: Sequence[Share], words: Words, page: int = 0, note: str = ""
) -> Card:
    label, view = words.plain, seen_fight.view
    anytime = Controls(seen_fight.fight_ref.any_prompt())
    rewarded = {share.fighter.name for share in shares if not share.removed}
    others = tuple(fighter for fighter in view.fighters if fighter.name not in rewarded)
    outcome, *rest = roster.summary(replace(view, fighters=others), words)
    question = words("confirm-end" if view.phase == "decided" else "confirm-end-early")
    lines = [
        *filter(None, [note]),
        *(line for share in shares for line in _lines(share, words)),
        *rest,
    ]
    choices = [
        Option(share.fighter.name, ref(share.key), label("summary-xp", xp=share.xp))
        for share in shares
    ]
    end = label("button-confirm-end")
    buttons: Row = [
        Controls(seen_fight.fight_ref).button(end, "close", style="danger"),
        *([anytime.button(label("button-share-out"), "share", 0)] if shares else []),
        anytime.button(label("button-cancel"), "end-cancel"),
        anytime.pager(page, "end"),
    ]
    menu = anytime.menu(label("menu-reward"), choices, "reward", 0, "", OFFSET)
    colour = sides.VICTORY if view.winner else sides.NEUTRAL
    return Card(lines, [menu, buttons], heading=outcome, foot=words.bold(question), colour=colour)


def reward_form(controls: Controls, share: Share, typed: Answers, words: Words) -> Form:
    label = words.plain
    shown = {
        "xp": [str(share.xp)],
        "loot": ["\n".join(typed_loot(share.reward.loot, words))],
        **typed,
    }
    fields = [
        TextField("xp", label("edit-xp-earned"), shown, required=True),
        TextField("loot", label("edit-loot"), shown, hint=label("hint-loot"), paragraph=True),
    ]
    return controls.form(share.fighter.name, fields, "rewarded", 0, ref(share.key))


def share_form(controls: Controls, shares: Sequence[Share], typed: Answers, words: Words) -> Form:
    """It opens on the living characters that are kept, but for companions."""
    label, names = words.plain, promises.labels_of(shares)
    usual = [
        share
        for share in shares
        if share.record and not (share.record.master_id or share.removed)
        if share.fighter.out != "dead"
    ]
    offered = [*usual, *(share for share in shares if share not in usual)][:_MENU]
    shown = {"among": [ref(share.key) for share in (usual or offered)[:_MENU]], **typed}
    among = {ref(share.key): names[share.key] for share in offered}
    hint = label("hint-share-loot", name=names[offered[0].key])
    about = label("about-share-loot")
    fields: list[Input] = [
        TextField("loot", label("field-loot"), shown, hint, paragraph=True, about=about),
        TextField("xp", label("edit-share-xp"), shown, about=label("about-share-xp")),
        ChoiceField("among", label("edit-share-among"), shown, among, several=True),
    ]
    return controls.form(label("form-share-out"), fields, "shared", 0, promises.digest(shares))


def shared_note(shared: SharedOut, words: Words) -> str:
    left = [
        words("card-coins", value=shared.coins_left) if shared.coins_left else "",
        words("sheet-xp", xp=shared.xp_left) if shared.xp_left else "",
    ]
    rest = words("shared-left-over", what=words.all_of(left)) if any(left) else ""
    return words.join([words("shared-out"), rest], " ")


def _lines(share: Share, words: Words) -> list[str]:
    fighter, loot = share.fighter, typed_loot(share.reward.loot, words)
    parts = [
        words.bold(fighter.name),
        roster.health(fighter, words),
        words("share-removed") if share.removed else "",
        words("summary-xp", xp=share.xp),
        f"🎁 {', '.join(loot)}" if loot else "",
        "" if share.record else words("share-unsaved"),
    ]
    details = [
        *([words(f"share-{fighter.out}", hp=fighter.hp)] if fighter.out and share.record else []),
        *(_returned(each, words) for each in share.returns if each.change),
        *_loot_lines(share, words),
    ]
    return [f"🎖️ {words.join(parts, ' · ')}", *(f"- {line}" for line in details)]


def _loot_lines(share: Share, words: Words) -> Sequence[str]:
    if not share.reward.loot:
        return ()
    state = share.before_loot()
    return gifts.loot_lines(state, share.loot(state.sheet), share.language, words)


def _returned(returned: Return, words: Words) -> str:
    count, key = (
        abs(returned.change),
        "share-gets-back" if returned.change > 0 else "share-gives-back",
    )
    item = words.join([returned.thing.name, f"×{count}" if count > 1 else ""], " ")
    return words(key, item=item, name=words.bold(returned.other))
