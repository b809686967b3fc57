"""Who makes a test: a kept character or, in the channel's fight, its fighter with its effects."""

from contextlib import suppress
from dataclasses import dataclass

from bot.party import members, parties
from bot.sheets import characters
from bot.sheets.library import Library
from bot.storage.fights import fight_rows
from bot.storage.sheets import sheets
from bot.storage.sheets.called_tests import SkillAttempt
from bot.storage.sheets.sheets import Record
from bot.text import lookup
from bot.text.fight import sides, skills
from bot.text.names import fold
from bot.text.words import HEROES
from rules.copying import replace
from rules.dice import Dice
from rules.gm import skill_tests
from rules.model.events import Term
from rules.model.fighter import Fighter, GmModifiers
from rules.model.house import HouseRules
from rules.model.sheet import named, names_of
from rules.model.viewer import PUBLIC, Viewer
from rules.refusal import Refusal
from rules.resolution.thresholds import Terms

MOST_ROLLERS = 25


def check_room(count: int) -> None:
    if count > MOST_ROLLERS:
        raise Refusal("test-full", limit=MOST_ROLLERS)


@dataclass(frozen=True, kw_only=True)
class Roller:
    fighter: Fighter
    user_id: int | None  # None for the GM's own fighter
    controlled: bool  # the caller may roll for it, and read its numbers
    private: bool  # the channel may not read its numbers
    unseen: bool = False  # the channel does not know that it is there
    colour: int = sides.USUAL[HEROES].colour

    @property
    def name(self) -> str:
        return self.fighter.name

    @property
    def skills(self) -> dict[str, int]:
        return self.fighter.sheet.skills

    @property
    def attempt(self) -> SkillAttempt:
        return SkillAttempt(name=self.name, sheet_id=self.fighter.character, private=self.private)

    def is_same(self, other: "Roller") -> bool:
        return (self.name, self.fighter.character) == (other.name, other.fighter.character)

    def terms(self, on: str, modifier: int = 0) -> Terms:
        """The modifier that a GM has set for its next test is left for the fight to spend."""
        unaided = replace(self.fighter, edge=GmModifiers())
        on = skills.same_skill(on, self.skills) or on
        return skill_tests.terms_of(unaided, on, Term("modifier", modifier))


@dataclass(frozen=True)
class Rollers:
    """Those whom one caller can name in one channel."""

    library: Library
    row: fight_rows.FightRow | None

    @classmethod
    async def of(cls, library: Library) -> "Rollers":
        row = None
        with suppress(Refusal):  # a fight that cannot be read
            row = await fight_rows.open_in(library.connection, library.caller.channel_id)
        return cls(library, row)

    @property
    def house(self) -> HouseRules:
        return self.row.fight.house if self.row else self.library.caller.server.house

    def rolled(self, attempt: SkillAttempt, terms: Terms, dice: Dice) -> SkillAttempt:
        roll = skill_tests.judged(terms, dice.roll("test", 100), self.house)
        return replace(attempt, status="rolled", terms=(), roll=roll)

    @property
    def in_sight(self) -> list[Fighter]:
        return list(filter(self._viewer.sees, self._fighters))

    @property
    def run_by_caller(self) -> list[Fighter]:
        return list(filter(self._viewer.runs, self._fighters))

    async def default(self) -> Roller:
        """The caller's fighter, or else their active character."""
        own = await self.library.characters()
        active, seats = characters.active_among(own), self._viewer.seats
        companions = {record.id for record in own if record.master_id}
        seated = [fighter for fighter in self._fighters if fighter.seat in seats]
        leading = [f for f in seated if f.character not in companions] or seated
        leading = [f for f in leading if active and f.character == active.id] or leading
        if len(leading) > 1:
            raise Refusal("test-which-character", names=names_of(leading))
        if leading:
            return self._of_fighter(leading[0])
        if active is None:
            raise Refusal("no-character")
        return self.of_record(active)

    async def controlled(self, typed: str | None) -> Roller:
        if not typed:
            return await self.default()
        own, run = await self.library.characters(), self.run_by_caller
        names = dict.fromkeys(names_of([*run, *own]))
        # A GM's abbreviation must not stop at their own characters.
        if not self.library.caller.is_server_gm or fold(typed) in map(fold, names):
            name = lookup.one_of(typed, names)
            if fighter := named(run, name):
                return self._of_fighter(fighter)
            if record := named(own, name):
                return self.of_record(record)
        found = await self.find(typed)
        if not found.controlled:
            raise Refusal("test-not-yours", name=found.name)
        return found

    async def find(self, typed: str) -> Roller:
        """Anyone whose name the caller may know. Only if it is `controlled` may they read more."""
        for fighter in self.in_sight:
            if fold(fighter.name) == fold(typed):
                return self._of_fighter(fighter)
        try:
            return self.of_record(await members.find(self.library, typed))
        except Refusal as refusal:
            partly = named(self.in_sight, lookup.one_of(typed, names_of(self.in_sight)))
            if refusal.reason != "no-such-character" or partly is None:
                raise
            return self._of_fighter(partly)

    async def again(self, attempt: SkillAttempt) -> Roller | None:
        """As it is now, if it is still there."""
        if attempt.sheet_id is None:
            fighter = named(self._fighters, attempt.name)
            return self._of_fighter(fighter) if fighter else None
        found = await parties.by_ids(self.library, [attempt.sheet_id])
        return self.of_record(found[0]) if found else None

    async def known_skills(self) -> list[str]:
        """Those of every character in play for a server's GM, and of their own for anyone else."""
        library, caller = self.library, self.library.caller
        where = library.scope("characters")
        if caller.is_server_gm:
            where = members.known(library) & sheets.in_play_or_of(caller.user_id)
        kept = await sheets.skill_names(library.connection, where)
        played = (f.sheet.skills for f in self.run_by_caller if f.seat is not None)
        return skills.of_all([*kept, *played])

    def of_record(self, record: Record) -> Roller:
        caller = self.library.caller
        own = record.owner_id == caller.user_id
        for fighter in self.in_sight:
            if fighter.character == record.id:
                return self._of_fighter(fighter)
        return Roller(
            fighter=Fighter(
                sheet=record.sheet,
                side=HEROES,
                hp=record.hp_left,
                mana=record.mana_left,
                character=record.id,
            ),
            user_id=record.owner_id,
            controlled=own or caller.is_server_gm,
            private=not own,
        )

    def _of_fighter(self, fighter: Fighter) -> Roller:
        assert self.row
        a_character = fighter.character is not None and self.library.caller.is_server_gm
        known = (each.side for each in (fighter, *filter(PUBLIC.sees, self._fighters)))
        return Roller(
            fighter=fighter,
            user_id=None if fighter.seat is None else self.row.user_behind(fighter),
            controlled=self._viewer.runs(fighter) or a_character,
            private=not PUBLIC.knows(fighter),
            unseen=not PUBLIC.sees(fighter),
            colour=sides.looks(known)[fighter.side].colour,
        )

    @property
    def _fighters(self) -> tuple[Fighter, ...]:
        return self.row.fight.fighters if self.row else ()

    @property
    def _viewer(self) -> Viewer:
        user_id = self.library.caller.user_id
        return fight_rows.viewer_for(self.row, user_id) if self.row else PUBLIC
