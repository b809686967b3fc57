"""What was understood, and what was guessed, in words."""

from collections.abc import Iterable, Sequence

from bot.parsing.sentences.context import Doubt
from bot.text.fight import combo_words, map_words
from bot.text.markup import Markup, shorten
from bot.text.words import Words
from rules import actions
from rules.field import places
from rules.field.scope import Positions
from rules.model import commands
from rules.model.combo import parts
from rules.model.combo.parts import Combo, Complement
from rules.model.commands import Action
from rules.model.fighter import Fighter

_LONGEST_QUOTE = 80


def understood(
    command: Action | Combo, actor: Fighter, words: Words, view: Positions | None = None
) -> Markup:
    """Any command in one line, for the one who typed it: it names abilities that a combo hides.

    A door is named by its square only if `view` is given.
    """
    action = _action(command, actor, words, view)
    move = command.move if isinstance(command, commands.TurnCommand) else None
    if move is None:
        return action
    goal = map_words.goal(move, words) or words("goal-away-all" if move.after else "goal-approach")
    key = "understood-move-after" if move.after else "understood-move-before"
    return words(key, action=action, goal=goal)


def _action(
    command: Action | Combo, actor: Fighter, words: Words, view: Positions | None
) -> Markup:
    match command:
        case commands.Run():
            return words("understood-run", goal=map_words.goal(command, words))
        case commands.UseDoor():
            doors = view.map.doors if view and view.map else ()
            square = (
                places.door_square(view, command.door) if view and doors[command.door :] else None
            )
            told = words("understood-door-open" if command.open else "understood-door-close")
            return words.join([told, combo_words.at(square, words)], " ")
        case Combo():
            combo = command
        case commands.Dodge(skill=str(skill)):
            return words("understood-dodge-with", skill=skill)
        case commands.Dodge() | commands.Pass() | commands.Surrender():
            return words(f"understood-{command.do}")
        case commands.ChangeWeapon():
            return words("understood-change_weapon", hands=words.hands(command.wielding))
        case commands.Improvise():
            return words("understood-improvise", text=shorten(command.text, _LONGEST_QUOTE))
        case commands.Concentrate():
            targets = (command.at,) if command.at else command.targets
            return words(
                "understood-concentrate",
                ability=command.ability,
                count=len(targets),
                targets=words.all_of(targets),
            )
        case commands.Use():  # not `as_combo`, which would add the targets chosen earlier
            base = parts.UsePart(ability=command.ability, targets=command.targets, at=command.at)
            combo = Combo(by=command.by, base=base)
        case _:
            combo = actions.of_command(command).as_combo(actor, command)
    return combo_words.describe(combo, actor, words)


def doubts_in_words(doubts: Iterable[Doubt], words: Words) -> Markup:
    lines = (
        words(
            f"doubt-{d.kind}", typed=shorten(d.typed, _LONGEST_QUOTE), meant=words.weapon(d.meant)
        )
        for d in list(doubts)[:5]
    )
    return words.join(lines, " ")


def added_in_words(added: Sequence[Complement], words: Words) -> Markup:
    """Empty when nothing was added."""
    listed = words.join(combo_words.complements(added, words))
    return words("sentence-added", complements=listed) if added else listed
