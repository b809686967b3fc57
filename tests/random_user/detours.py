"""Short scripts that lead from a scene to the controls that chance seldom shows."""

from typing import get_args

from rules.model.values import Zone
from tests.random_user.scenes import CLASSIC, CLASSIC_BY_POST, COMBO_ON_A_MAP
from tests.support import simulator
from tests.support.databases import run
from tests.support.pace import DAY
from tests.support.trade import character

DETOURS = {}  # with the scene that each starts from
_LONG = "Z" * 40


def _from(scene):
    def register(detour):
        DETOURS[detour] = scene
        return detour

    return register


@_from("duel under way")
async def a_stalled_duel(user, gm, one, two):
    await user.table.env.advance_time(8 * DAY)
    row = await user.table.row()
    waiting = two if row.user_behind(row.fight.find(row.fight.turn)) == one.id else one
    await user.type(waiting, "init end")
    await user.press(waiting, "duel-claim")


@_from("duel under way")
async def a_duel_stopped_by_both(user, gm, one, two):
    await user.type(one, "init end")
    await user.press(one, "duel-propose", "stop")
    await user.press(two, "duel-agree")


@_from("duel under way")
async def a_duellist_who_yields(user, gm, one, two):
    await user.type(one, "init end")
    await user.press(one, "duel-yield")


@_from("lobby")
async def a_rest_to_approve_before_joining(user, gm, one, two):
    await character(user.table, one, "Fallen", {"wounds": 30})
    await user.type(gm, "config approval", changes="approved")
    await user.type(one, "init join", character="Fallen")
    await user.press(one, "join_down", ":1:")
    await user.press(gm, "request")
    await user.press(gm, "request-approve")
    await user.press(one, "request-join")


@_from(CLASSIC)
async def a_gm_who_leaves_the_server(user, gm, one, two):
    await user.type(gm, "gm hand-over", member=user.table.gm)
    user.table.guild.remove_member(user.table.gm)
    await user.table.env.advance_time(60)
    await user.type(one, "init status")
    await user.press(gm, "take-over")


@_from(CLASSIC)
async def an_unreadable_fight(user, gm, one, two):
    await run(user.table.url, "UPDATE fights SET state = '{'")
    await user.type(gm, "init end")
    await user.press(gm, "abandon")


@_from(CLASSIC)
async def everyone_asleep(user, gm, one, two):
    await user.type(gm, "gm effect", target="everyone", name="Sleep", turns=25)
    await user.type(gm, "gm skip")
    await user.press(gm, "pass-rounds")


@_from(CLASSIC)
async def an_undo_past_a_change_of_pace(user, gm, one, two):
    await user.type(gm, "gm damage", target="Brute", amount="3")
    await user.type(gm, "gm pace set", pace="24h")
    await user.type(gm, "gm undo")
    await user.press(gm, "undo-step")


@_from(CLASSIC)
async def the_consequences_of_a_ruling(user, gm, one, two):
    for verb, holding in (("rule-disarm", ""), ("rule-out", ""), ("rule-effect", "taunt")):
        await user.type(gm, "gm ruling", fighter="Aria")
        await user.press(gm, "rule-consequence", "Imp" if verb == "rule-out" else "Borin")
        await user.press(gm, verb, holding)


@_from(CLASSIC)
async def more_targets_than_a_page_holds(user, gm, one, two):
    await user.type(gm, "init add", name="Rat", count=30, hp=3)
    await user.type(gm, "gm turn", fighter="Aria")
    await user.type(one, "use", ability="Storm")
    await user.press(one, "ability-targets")


@_from(COMBO_ON_A_MAP)
async def a_combo_aimed_at_a_square(user, gm, one, two):
    await user.type(one, "combo")
    await user.press(one, "combo-base", "Fireball")
    await user.press(one, "combo-square")


@_from(CLASSIC)
async def orders_for_an_absence(user, gm, one, two):
    conditions = " and ".join(f"Brute's hp < {share}%" for share in (91, 92, 93))
    text = ". ".join(["attack the weakest", *[f"if {conditions} use Storm on Brute"] * 9])
    await user.type(one, "orders write", text=text)
    await user.press(one, "orders-proposed")
    await user.type(one, "orders write", text="attack the weakest. if hp < 10 flee")
    await user.press(one, "orders-keep")
    await user.press(one, "order-open")
    await user.press(one, "order-part", "condition")
    await user.press(one, "order-pick", "mana")
    await user.type(one, "orders away")
    await user.type(one, "orders catch-up")


@_from(CLASSIC)
async def orders_from_the_last_fight(user, gm, one, two):
    await user.type(one, "orders write", text="dodge")
    await user.type(gm, "init end")
    await user.press(gm, "close")
    await user.type(gm, "init start")
    await user.press(one, "join")
    await user.press(one, "orders-reuse")


@_from("campaign")
async def more_fights_waiting_than_a_page_holds(user, gm, one, two):
    table = user.table
    for _ in range(20):
        channel = table.guild.create_text_channel("another")
        await table.env.settle()
        await table.slash(gm, "init start", channel, name=_LONG)
        for side in ("Red", "Blue"):
            await table.slash(gm, "init add", channel, name=side, hp=5, side=side)
        await table.slash(gm, "init begin", channel)
    await user.type(gm, "orders waiting")
    await user.press(gm, "awaiting")


@_from("campaign")
async def more_house_rules_than_a_page_holds(user, gm, one, two):
    effect = {"effect": "_" * 40, "turns": 3, "tests": -10, "damage": "1d4+" * 20 + "1"}
    for zone in get_args(Zone):
        await user.type(gm, "config zone_effect", zone=zone, skip=True, **effect)
    await user.press(gm, "config")
    await user.type(gm, "config reset")


@_from("campaign")
async def a_rope_and_some_xp(user, gm, one, two):
    await user.type(one, "use", ability="Rope")
    await user.press(one, "use_plain")
    for player, upgrade in ((one, "new_skill"), (two, "strength")):
        await user.type(player, "sheet show")
        await user.press(player, "xp")
        await user.press(player, "xp_pick", upgrade)


@_from("approval")
async def a_request_that_is_refused(user, gm, one, two):
    await user.press(gm, "request")
    await user.press(gm, "request-refuse")


@_from("campaign")
async def more_sheets_than_a_page_holds(user, gm, one, two):
    rows = "Name,HP\n" + "".join(f"{_LONG[:30]} {number},9\n" for number in range(90))
    await user.type(gm, "bestiary import", file=("rats.csv", rows.encode()))
    await user.press(gm, "import_page")


@_from("campaign")
async def more_triggers_than_a_page_holds(user, gm, one, two):
    await user.type(one, "sheet edit")
    await user.press(one, "edit", "triggers")
    text = "\n".join(f'round {number}: says "{_LONG * 8}"' for number in range(1, 9))
    await user.press(one, "trigger-ask", "style", text=text)
    await user.press(one, "trigger-draft")


@_from(CLASSIC)
async def a_dodge_with_a_skill(user, gm, one, two):
    await user.type(gm, "gm turn", fighter="Borin")
    await user.press(two, "more")
    await user.press(two, "skills")
    await user.press(two, "dodge-with")


@_from(COMBO_ON_A_MAP)
async def an_order_that_is_a_combo(user, gm, one, two):
    await user.type(one, "orders edit")
    await user.press(one, "order-open")
    await user.press(one, "order-part", "action")
    await user.press(one, "order-pick", "'combo'", combo="attack twice")


@_from(COMBO_ON_A_MAP)
async def work_on_the_map(user, gm, one, two):
    assert await user.type(gm, "map place", fighters="Brute", at="C3:F4")
    assert await user.type(gm, "map door", door="C3 D3")
    assert await user.type(gm, "map save", name="Inn")
    await user.press(gm, "map-delete")


@_from(CLASSIC_BY_POST)
async def commands_that_need_another_first(user, gm, one, two):
    await user.type(gm, "gm turn", fighter="Borin")  # refused if it is already his
    for who, name, given in (
        (gm, "gm effect", {"target": "Borin", "name": "Poison"}),
        (gm, "gm end-effect", {"fighter": "Borin", "name": "Poison"}),
        (gm, "gm pace extend", {"by": "2h"}),
        (gm, "gm pace pause", {}),
        (gm, "gm pace resume", {}),
        (two, "concentrate", {"ability": "Meteor", "target": "Brute"}),
        (two, "orders away", {}),
        (two, "orders back", {}),
    ):
        assert await user.type(who, name, **given), name


@_from("lobby")
async def a_fight_that_begins(user, gm, one, two):
    await user.press(one, "join")
    await user.type(gm, "init add", name="Hero", hp=9, side="heroes")
    assert await user.type(gm, "init begin")


@_from("lobby")
async def a_saved_encounter(user, gm, one, two):
    await user.type(gm, "bestiary save_encounter", name="Ambush")
    for verb in ("encounter_add", "encounter_delete"):
        await user.type(gm, "bestiary encounters")
        await user.press(gm, "encounter_pick", "Ambush")
        await user.press(gm, verb)


@_from("campaign")
async def a_form_of_the_first_release(user, gm, one, two):
    """Today's bot offers it only to whoever must correct one."""
    custom_id, form = "e1:sheet_made:0::0:characters", {"name": "Odo", "hp": "many"}
    sent = simulator.forge_form(one, user.table.channel, custom_id, form)
    await user.do(one, f"{custom_id} {form}", sent, "sheet_made")
    await user.press(one, "sheet_new")
