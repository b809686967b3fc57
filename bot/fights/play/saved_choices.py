"""What one person keeps beside a fight: pending choices, favourites, and what they last played."""

from dataclasses import dataclass

from bot.fights.seen_fight import SeenFight
from bot.storage.database import Database
from bot.storage.fights import log, pending_choices, posts
from bot.storage.fights.pending_choices import PendingChoice
from bot.storage.fights.posts import Post
from bot.storage.users import favourites
from bot.storage.users.favourites import Favourite
from rules.actions.use import is_free
from rules.model.combo import plan
from rules.model.combo.events import Declared
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Surrender
from rules.model.fighter import Fighter
from rules.refusal import Refusal

MOST_FAVOURITES = 25


@dataclass(frozen=True)
class SavedChoices:
    database: Database
    user_id: int
    seen_fight: SeenFight

    @property
    def _fight_id(self) -> int:
        return self.seen_fight.fight_ref.fight_id

    async def keep(self, choice: PendingChoice) -> str:
        prompt = self.seen_fight.fight_ref.prompt or 0
        async with self.database.write(fight=self._fight_id) as connection:
            return await pending_choices.add(
                connection, self._fight_id, prompt, self.user_id, choice
            )

    async def pending_choice(self, key: str) -> PendingChoice:
        async with self.database.read() as connection:
            found = await pending_choices.find(connection, self._fight_id, key)
        if found is None:
            raise Refusal("stale")
        owner, pending_choice = found
        if owner != self.user_id:
            raise Refusal("not-your-button")
        return pending_choice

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
            entries = await log.latest_by(connection, self._fight_id, actor.name)
        for entry in entries:
            # A declaration names the weapon, which the command may have left to the default.
            declared = (e.declaration.combo for e in entry.events if isinstance(e, Declared))
            command = next(declared, entry.command)
            if isinstance(command, Surrender):  # the GM has brought it back since
                continue
            if isinstance(command, Action | Combo) and not is_free(actor, command):
                if isinstance(command, Combo):  # its fallback was for that round
                    command = command.model_copy(update={"fallback": None})
                return plan.renamed(command, self._if_in_sight)
        return None

    async def check_unplayed(self, post: Post) -> None:
        async with self.database.read() as connection:
            if await posts.was_played(connection, self._fight_id, post):
                raise Refusal("already-played")

    async def note_repost(self, repost: Post) -> None:
        async with self.database.write(fight=self._fight_id) as connection:
            await posts.pair(connection, self._fight_id, repost)

    def _if_in_sight(self, name: str) -> str:
        return name if self.seen_fight.view.find(name) else plan.NOBODY
