"""What one person keeps beside a fight: slips, favourites, and what they last played."""

from dataclasses import dataclass

from bot.fights.desk import Desk
from bot.fights.service import Operation
from bot.fights.sitting import Sitting
from bot.storage import favourites, log, posts, slips
from bot.storage.database import Database
from bot.storage.favourites import Favourite
from bot.storage.posts import Post
from bot.storage.slips import Slip
from rules.actions import Action
from rules.combo import completion, plan
from rules.combo.events import Declared
from rules.combo.parts import Combo
from rules.fighter import Fighter
from rules.refusal import Refusal

MOST_FAVOURITES = 25


@dataclass(frozen=True)
class Notebook:
    database: Database
    user_id: int
    sitting: Sitting

    async def keep(self, slip: Slip) -> str:
        stamp = self.sitting.stamp
        async with self.database.write(fight=stamp.fight_id) as connection:
            return await slips.add(
                connection, stamp.fight_id, stamp.prompt or 0, self.user_id, slip
            )

    async def slip(self, key: str) -> Slip:
        async with self.database.read() as connection:
            found = await slips.find(connection, self.sitting.stamp.fight_id, key)
        if found is None:
            raise Refusal("stale")
        owner, slip = found
        if owner != self.user_id:
            raise Refusal("not-your-button")
        return slip

    async def favourites(self) -> list[Favourite]:
        async with self.database.read() as connection:
            return await favourites.of_user(connection, self.user_id)

    async def save(self, favourite: Favourite) -> None:
        """It replaces one of the same name."""
        async with self.database.write(user=self.user_id) as connection:
            await favourites.remove(connection, self.user_id, favourite.name)
            if len(await favourites.of_user(connection, self.user_id)) >= MOST_FAVOURITES:
                raise Refusal("too-many-favourites", limit=MOST_FAVOURITES)
            await favourites.add(connection, self.user_id, favourite)

    async def forget(self, name: str) -> None:
        async with self.database.write(user=self.user_id) as connection:
            await favourites.remove(connection, self.user_id, name)

    async def last_command(self, actor: Fighter) -> Action | Combo | None:
        """What the fighter did with its last turn, without the targets that are out of sight."""
        async with self.database.read() as connection:
            entries = await log.latest_by(connection, self.sitting.stamp.fight_id, actor.name)
        for entry in entries:
            # A declaration names the weapon, which the command may have left to the default.
            declared = (e.declaration.combo for e in entry.events if isinstance(e, Declared))
            command = next(declared, entry.command)
            if isinstance(command, Action | Combo) and not completion.is_free(actor, command):
                return self._in_sight(command)
        return None

    async def check_unplayed(self, post: Post) -> None:
        async with self.database.read() as connection:
            if await posts.was_played(connection, self.sitting.stamp.fight_id, post):
                raise Refusal("already-played")

    async def note_repost(self, repost: Post) -> None:
        async with self.database.write(fight=self.sitting.stamp.fight_id) as connection:
            await posts.pair(connection, self.sitting.stamp.fight_id, repost)

    def _in_sight(self, command: Action | Combo) -> Action | Combo:
        def seen(name: str) -> str:
            return name if self.sitting.view.find(name) else plan.NOBODY

        if isinstance(command, Combo):
            return plan.renamed(command, seen)
        if target := getattr(command, "target", None):
            return command.model_copy(update={"target": seen(target)})
        if targets := getattr(command, "targets", None):
            return command.model_copy(update={"targets": tuple(map(seen, targets))})
        return command


def once_for(post: Post, operation: Operation) -> Operation:
    """The message is marked as played in the transaction that plays it."""

    async def once(desk: Desk) -> None:
        if await posts.was_played(desk.connection, desk.row.id, post):
            raise Refusal("already-played")
        await posts.add(desk.connection, desk.row.id, post)
        await operation(desk)

    return once
