from tests.standin.driver import User, answer_to, until
from tests.support.messages.catalogue import says
from tests.support.messages.refusals import assert_refused


async def test_by_default_a_flood_is_cut_short_and_others_are_served(standin, run_bot):
    await run_bot(USER_RATE_LIMIT=None)
    channel = await standin.add_channel()
    flooder, other = User(standin, channel), User(standin, channel)
    flood = [await flooder.slash("init status", wait=False) for _ in range(1000)]
    assert_refused(await answer_to(await other.slash("init status")), "no-fight")
    await until(lambda: any(says(sent, "refused-too-fast") for sent in flood))
    await until(flood[99].answered.is_set)
    assert sum(sent.answered.is_set() for sent in flood) < 500
