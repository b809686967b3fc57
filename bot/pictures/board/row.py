"""One fighter's row: its place, its token, its name above its notes, and its health."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from bot.pictures import shapes, tokens
from bot.pictures.board import facts
from bot.pictures.board.facts import Note
from bot.pictures.canvas import WIDTH, Canvas
from bot.pictures.lettering import Font, pixels, width
from bot.pictures.palette import FAINT, GOLD, INK, PAGE, PANEL, Colour, mix
from bot.text.fight import roster
from bot.text.words import Words
from rules.visibility.view import FighterView, FightView

EDGE = 4
_GAP, _FRAME = 1.6, 1.2  # between rows, and around the called one
_TOKEN_LEFT, _RIGHT, _BAR = EDGE + 13, WIDTH - EDGE - 6, 82
_UNIT, _NOTE = Font(9), Font(9.6)
_ICON, _AFTER_ICON, _AFTER_NOTE = 8, 2, 5
_SHORTEST_NOTE = 42


@dataclass(frozen=True)
class Row:
    canvas: Canvas
    y: float
    step: float  # down to the next row
    view: FightView
    fighter: FighterView
    words: Words

    @property
    def height(self) -> float:
        return self.step - _GAP

    @property
    def roomy(self) -> bool:
        return self.step >= 28

    @property
    def upper(self) -> float:
        """The middle of its first line."""
        return self.at(0.31 if self.roomy else 0.28)

    def at(self, share: float) -> float:
        return self.y + self.height * share

    def draw(self, rank: int, emblem: tokens.Emblem, face: tokens.Face) -> None:
        view, fighter = self.view, self.fighter
        called, out = fighter.name == view.turn, fighter.state != "standing"
        panel = _panel(self.height, emblem.colour, called, out)
        self.canvas.picture(EDGE - _FRAME * called, self.y - _FRAME * called, panel)
        self._place(rank)
        size = round(self.height - (4 if self.roomy else 3))
        token = tokens.token(fighter, emblem, face, size)
        self.canvas.picture(_TOKEN_LEFT, self.at(0.5) - size / 2, token)
        left, name = _TOKEN_LEFT + size + 5, Font(13 if self.roomy else 12, True)
        right = self._out() if out else self._reserves(self._health())
        notes = facts.notes(view, fighter, self.words)
        if not notes:
            right = min(right, _RIGHT - _BAR)
        middle = self.upper if notes else self.at(0.5)
        taken = self.canvas.write(
            left, middle, fighter.name, name, FAINT if out else INK, room=right - 5 - left
        )
        if out:
            self.canvas.box(left - 1, middle + 0.5, taken + 2, 0.7, FAINT)
        self._notes(left, notes, _RIGHT - _BAR - 3 - left)

    def _place(self, rank: int) -> None:
        view, fighter, middle = self.view, self.fighter, self.at(0.5)
        if fighter.name == view.turn:
            self.canvas.icon(EDGE + 3.3, middle, "turn", 8, GOLD)
        elif fighter.side == view.winner:
            self.canvas.icon(EDGE + 2.7, middle, "crown", 8, GOLD)
        elif view.round and fighter.name not in view.newcomers:
            font = _UNIT if rank < 100 else Font(7)
            self.canvas.write(EDGE + 6.7, middle, str(rank), font, FAINT, align="centre")

    def _out(self) -> float:
        """Like the next two, it returns where it starts."""
        word, middle = roster.health(self.fighter, self.words), self.at(0.5)
        x = _RIGHT - self.canvas.write(_RIGHT, middle, word, Font(12), FAINT, align="right") - 14
        self.canvas.icon(x, middle, tokens.STATE_ICONS[tokens.state(self.fighter)], 10, FAINT)
        return x

    def _health(self) -> float:
        canvas, health, y = self.canvas, self.fighter.health, self.upper
        thickness = 6 if self.roomy else 4.4
        tokens.health_bar(
            canvas, _RIGHT - _BAR, self.at(0.76) - thickness / 2, _BAR, thickness, health
        )
        if health.hp is None:
            word, colour = self.words(f"health-{health.word}"), tokens.health_colour(health)
            return _RIGHT - canvas.write(_RIGHT, y, word, Font(11.5), colour, align="right")
        x = _RIGHT - canvas.write(_RIGHT, y + 1, self.words("hp"), _UNIT, FAINT, align="right") - 2
        x -= canvas.write(x, y + 0.3, f"/{health.maximum}", Font(11), FAINT, align="right")
        return x - canvas.write(x, y, str(health.hp), Font(12, True), align="right")

    def _reserves(self, right: float) -> float:
        y = self.upper + 0.3
        for note in reversed(facts.reserves(self.view, self.fighter, self.words)):
            right -= 5
            right -= self.canvas.write(right, y, note.brief, Font(11), note.colour, align="right")
            right -= _ICON + 0.5
            self.canvas.icon(right, y, note.icon, _ICON, note.colour)
        return right

    def _notes(self, x: float, notes: list[Note], room: float) -> None:
        """Short of room, states keep only their icon; then what is left over is counted."""
        y, end, notes = self.at(0.745), x + room, list(notes)
        for index, note in enumerate(notes):
            if sum(map(_span, notes)) - _AFTER_NOTE > room and len(notes) > 1:
                notes[index] = note._replace(text=note.brief)
        for index, note in enumerate(notes):
            following = len(notes) - index - 1
            spare = end - x - (width(f"+{following}", _NOTE) + _AFTER_NOTE if following else 0)
            if spare < min(_span(note) - _AFTER_NOTE, _SHORTEST_NOTE):
                self.canvas.write(x, y, f"+{following + 1}", _NOTE, FAINT)
                return
            self.canvas.icon(x, y, note.icon, _ICON, note.colour)
            x += _ICON
            if note.text:
                x += _AFTER_ICON
                spare -= _ICON + _AFTER_ICON
                x += self.canvas.write(x, y, note.text, _NOTE, note.colour, room=spare)
            x += _AFTER_NOTE


def _span(note: Note) -> float:
    return _ICON + (_AFTER_ICON + width(note.text, _NOTE) if note.text else 0) + _AFTER_NOTE


@lru_cache(maxsize=64)
def _panel(height: float, colour: Colour, called: bool, out: bool) -> Image.Image:
    """The side's colour fades away from the token. The called fighter's is framed."""
    inner, radius = (pixels(WIDTH - 2 * EDGE), pixels(height)), pixels(4.5)
    plain = mix(PAGE, PANEL, 0.5) if out else mix(PANEL, GOLD, 0.1) if called else PANEL
    tint = 0.07 if out else 0.42 if called else 0.3
    shades = Image.new("RGB", (32, 1))
    shades.putdata([mix(plain, colour, tint * max(0, 1 - n / 22)) for n in range(32)])
    rim = pixels(_FRAME) if called else 0
    size = inner[0] + 2 * rim, inner[1] + 2 * rim
    image = Image.new("RGB", size, PAGE)
    if called:
        image.paste(GOLD, (0, 0), shapes.rounded(*size, radius + rim))
    fading = shades.resize(inner, Image.Resampling.BILINEAR)
    image.paste(fading, (rim, rim), shapes.rounded(*inner, radius))
    return image
