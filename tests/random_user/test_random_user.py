"""A few steps of the random user. `make soak` runs thousands."""

from bot.cogs.registry import HANDLERS
from bot.ui import rendering
from rules.model.viewer import Viewer
from rules.refusal import Refusal
from tests.random_user.scenes import FIGHTS
from tests.random_user.user import RandomUser


async def test_a_random_user_finds_nothing_wrong(either_table, caplog, request):
    french = "french" in request.node.name
    user = RandomUser(either_table, 1, caplog)
    for scene in (FIGHTS[5], "duel") if french else (FIGHTS[0], "approval"):
        await user.play(scene, 15)
    assert not user.faults, "\n".join(user.faults)
    assert sum(user.used["worked", verb] > 0 for verb in HANDLERS) > 5


async def test_the_random_user_notices_a_broken_bot(table, caplog, monkeypatch, logged_errors):
    async def refuse(*_, **__):
        raise Refusal("stale")

    def too_long(card, **options):
        return message(card, **options) | {"content": "x" * 2001}

    user, message = RandomUser(table, 1, caplog), rendering.message
    with monkeypatch.context() as broken:
        broken.setattr(Viewer, "sees", lambda *_: True)
        broken.setattr("bot.fights.play.closing.settle", refuse)
        await user.play(FIGHTS[2], 0)
    monkeypatch.setattr(rendering, "message", too_long)
    await user.type(table.one, "help")
    logged_errors.clear()
    found = "\n".join(user.faults)
    for fault in ("the secret Lurk", "cannot end it", "400 Bad Request", "no answer"):
        assert fault in found
