"""A fighter gives up, whether or not it is called."""

from bot.events import Spoke
from bot.fights.play import duels
from bot.fights.transaction import FightTransaction
from bot.storage.fights.posts import Post
from rules.gm.commands import PutOut
from rules.model.commands import Surrender
from rules.model.viewer import Who
from rules.refusal import Refusal


async def surrender(
    transaction: FightTransaction, command: Surrender, rp: str | None, post: Post | None
) -> None:
    """In a duel it is to yield."""
    if post:
        await transaction.mark_played(post)
    actor, fight = transaction.authorise(command), transaction.fight
    if not actor.standing:
        raise Refusal("out-of-the-fight", name=actor.name)
    if fight.decided:
        raise Refusal("fight-decided")
    spoke = Spoke(Who.of(actor), rp) if rp else None
    if transaction.row.duellists:
        await duels.concede(transaction, spoke)
    elif fight.turn == actor.name:
        transaction.record(command, heading=spoke)
    else:
        transaction.record(PutOut(target=actor.name, reason="surrendered"), heading=spoke)
