"""The private cards of the combo builder."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.fights.seen_fight import SeenFight
from bot.parsing import sentences
from bot.storage.users.favourites import Favourite
from bot.text.fight import combo_words, map_words, readiness, sides
from bot.text.markup import shorten
from bot.text.refusals import explain
from bot.text.words import Words
from bot.ui.card import ButtonStyle, Card, Control, Controls, Form, Row
from bot.ui.inputs import Option, TextField
from bot.ui.rendering import button_page, menu_page
from bot.ui.routes import ref
from bot.ui.turn import chances, combo_choices, manoeuvres
from bot.ui.turn.combo_choices import ComboChoice
from rules import limits, rounds
from rules.actions import options
from rules.copying import replace
from rules.model.combo import parts, plan
from rules.model.fighter import Fighter
from rules.orders import likely_manoeuvres
from rules.refusal import Refusal
from rules.rounds.combo import cost
from rules.rounds.combo.draft import Draft, reused

IN_WORDS: dict[str, parts.Base] = {
    "manoeuvre": parts.Manoeuvre(name="…"),
    "ritual": parts.Ritual(text="…"),
}
_MOST_SHORTCUTS = 5
_MOST_WAITING = 4
_LONGEST_COMBO = 900
_ROOM_FOR_ZONES = 1_500  # with the summary


@dataclass(frozen=True)
class ComboBuilder:
    """It also opens out of turn and in classic rounds, to price a combo or to save one."""

    seen_fight: SeenFight
    fighter: Fighter
    words: Words

    @property
    def declaring(self) -> bool:
        view = self.seen_fight.view
        return rounds.of(view).takes_combos and view.phase in ("turn", "waiting_for_gm")

    @property
    def actor(self) -> Fighter:
        """Where there is no pool to pay from yet, only the cap limits a combo."""
        fighter = self.fighter
        return fighter if self._has_pool else replace(fighter, pool=cost.cap(fighter))

    def draft(self, combo: parts.Combo) -> Draft:
        return Draft(self.seen_fight.view, self.actor, combo)

    def reused(self, combo: parts.Combo) -> Draft:
        return reused(self.seen_fight.view, self.actor, combo)

    def start(self, favourites: Sequence[Favourite], key: str, page_number: int, note: str) -> Card:
        view, actor, label = self.seen_fight.view, self.actor, self.words.plain
        controls, now = self._controls, self._this_turn
        blows = combo_choices.strikes(view, actor, label)[:_MOST_SHORTCUTS]
        strikes = [
            controls.button(c.label, "combo-base", key, c.token, style="danger") for c in blows
        ]
        page = menu_page(list(self._base_options()), page_number)
        usable = list(self._favourite_options(favourites))
        last_row = page.turners(controls, "combo", key)
        if self.declaring and view.round > 1:
            last_row.append(now.button(label("button-same"), "same", key))
        if favourites:
            last_row.append(controls.button(label("button-forget"), "combo-favourites"))
        weapon = self.words.weapon(actor.main_weapon(view.house).name)
        odds = self._odds([(c.subject, c.draft) for c in blows])
        ask = self.words("builder-start", weapon=weapon) if strikes else self.words("builder-base")
        rows = [
            strikes,
            controls.menu(label("menu-base"), page.items, "combo-base", key),
            controls.menu(label("menu-favourites"), usable, "combo-favourite", key),
            self._free_abilities(),
            last_row,
        ]
        return self._card(rows, note, self._heading(0), *self._limits(), ask, *odds)

    def overview(self, draft: Draft, key: str, page_number: int = 0, note: str = "") -> Card:
        label, controls = self.words.plain, self._controls
        quick = [
            controls.button(c.label, "combo-pick", key, "add", 0, 0, c.token)
            for c in combo_choices.offered("add", draft, 0, label)
        ]
        if any(combo_choices.offered("mode", draft, 0, label)):
            quick.append(controls.button(label("panel-mode"), "combo-panel", key, "mode", 0))
        page = menu_page(list(self._panel_options(draft)), page_number)
        removals = [
            Option(c.label, c.token) for c in combo_choices.offered("remove", draft, 0, label)
        ]
        last_row = [
            *self._declare(draft, key),
            controls.button(label("button-save"), "combo-name", key),
            controls.button(label("button-restart"), "combo", key),
            *page.turners(controls, "combo-show", key),
        ]
        rows = [
            quick,
            controls.menu(label("menu-options"), page.items, "combo-panel", key),
            controls.menu(label("menu-remove"), removals, "combo-pick", key, "remove", 0, 0),
            last_row,
        ]
        return self._card(rows, note, self._summary(draft), *self._odds([("", draft)]))

    def panel(
        self, draft: Draft, key: str, name: str, slot: int, page_number: int = 0, note: str = ""
    ) -> Card:
        words, controls = self.words, self._controls
        choices = list(combo_choices.offered(name, draft, slot, words.plain))
        page = button_page(choices, page_number)
        buttons = [self._button(c, key, name, slot, page.number) for c in page.items]
        if slot in draft.blanks:
            back = controls.button(words.plain("button-restart"), "combo", key)
        else:
            back = controls.button(words.plain("button-back"), "combo-show", key)
        turners = page.turners(controls, "combo-panel", key, name, slot)
        ask = words(
            f"ask-{name}",
            part=combo_words.part_name(draft, slot, words),
            points=cost.attention_left(draft.actor, draft.whole, draft.view.house),
        )
        if name in ("goal", "target") and draft.takes_a_square(slot):
            label = words.plain("button-to-square")
            buttons.append(controls.button(label, "combo-square", key, name, slot))
        rows = [buttons, [*self._declare(draft, key), back, *turners]]
        summary, compared = self._summary(draft), combo_choices.to_compare(name, draft, page.items)
        zones = name == "how" and draft.view.house.zone_effects
        odds = self._zone_odds(compared, summary) if zones else self._odds(compared)
        return self._card(rows, note, summary, ask, *odds)

    def forgetting(self, favourites: Sequence[Favourite]) -> Card:
        label = self.words.plain
        listed = [
            Option(f.name, ref(f.name), combo_words.describe(f.combo, self.fighter, label))
            for f in favourites
        ]
        rows = [
            self._controls.menu(label("menu-forget"), listed, "combo-forget"),
            [self._controls.button(label("button-back"), "combo")],
        ]
        return Card(self.words("ask-forget"), rows, colour=self._colour)

    def form(self, subject: str, verb: str, *arguments: str) -> Form:
        """One line of text: a favourite's `name`, or what is done `IN_WORDS`."""
        label, longest = self.words.plain, limits.NAME if subject == "name" else limits.FREE_TEXT
        ask = label(f"form-{subject}-field")
        field = TextField("text", ask, {}, required=True, longest=longest)
        return self._controls.form(label(f"form-{subject}"), [field], verb, *arguments)

    def quotation(self, draft: Draft) -> Card:
        """The price of a combo that cannot be declared in this fight."""
        return self._card([], self._summary(draft), *self._odds([("", draft)]))

    def _summary(self, draft: Draft) -> str:
        words = self.words
        shown = plan.renamed(draft.whole, lambda name: name or "…")
        lines = [
            self._heading(draft.price.total),
            "> " + shorten(combo_words.describe(shown, draft.actor, words), _LONGEST_COMBO),
            sentences.added_in_words(draft.added, words),
            self._landing(draft),
            *map_words.cautions(draft.cautions, draft.view, draft.actor, words),
            f"🚫 {explain(draft.fault, words)}"
            if draft.fault
            else words.small(combo_words.itemise(draft.price, words)),
        ]
        return "\n".join(filter(None, lines))

    def _landing(self, draft: Draft) -> str:
        view, base = draft.view, draft.stated.base
        shoves = isinstance(base, parts.Manoeuvre) and base.name == "shove"
        if not (view.map and shoves and draft.ready) or draft.cautions.out_of_reach:
            return ""
        (target,) = plan.targets_of(base)
        square = likely_manoeuvres.landing(view, draft.actor, draft.whole, target)
        return self.words.join([target, manoeuvres.landing(view, square, self.words)], " ")

    def _limits(self) -> list[str]:
        """Why a weapon or an ability is missing from the choices, and what else bears on them."""
        view, words = self.seen_fight.view, self.words
        seen = view.find(self.fighter.name)
        waiting = readiness.waiting(self.fighter, words).items()
        listed = [words("labelled", label=name, text=why) for name, why in waiting]
        return [
            words.join(readiness.notes(view, seen, words), " · ") if seen else "",
            words.small(words.some_of(listed, _MOST_WAITING)) if listed else "",
        ]

    def _odds(self, drafts: Sequence[tuple[str, Draft]]) -> Sequence[str]:
        combos = [(label, draft.whole) for label, draft in drafts if draft.ready]
        return chances.compared(self.seen_fight.view, combos, self.words)

    def _zone_odds(self, drafts: Sequence[tuple[str, Draft]], summary: str) -> Sequence[str]:
        """A line for each zone, since it names its effect."""
        combos = [(label, draft.whole) for label, draft in drafts if draft.ready]
        room = _ROOM_FOR_ZONES - len(summary)
        return chances.compared(self.seen_fight.view, combos, self.words, room, apart=True)

    @property
    def _has_pool(self) -> bool:
        seen = self.seen_fight.view.find(self.fighter.name)
        return bool(seen and seen.pool and seen.pool > 0 and not seen.declaration)

    @property
    def _controls(self) -> Controls:
        return Controls(self.seen_fight.fight_ref.any_prompt(), (ref(self.fighter.name),))

    @property
    def _this_turn(self) -> Controls:
        return Controls(self.seen_fight.fight_ref, (ref(self.fighter.name),))

    def _heading(self, total: int) -> str:
        words, fighter = self.words, self.fighter
        pool = words("builder-pool", pool=fighter.pool) if self._has_pool else ""
        gauge = combo_words.gauge(total, cost.cap(fighter))
        return words.join([words.bold(fighter.name), gauge, pool], " · ")

    def _card(self, rows: Sequence[Row], *lines: str) -> Card:
        """Why it cannot be declared comes first."""
        notice = ""
        if not rounds.of(self.seen_fight.view).takes_combos:
            notice = explain(Refusal("combo-in-classic"), self.words)
        elif not self.declaring:
            notice = self.words("builder-out-of-turn")
        return Card("\n".join(filter(None, (notice, *lines))), rows, colour=self._colour)

    @property
    def _colour(self) -> int:
        return sides.colour_of(self.seen_fight.view, self.fighter.side)

    def _declare(self, draft: Draft, key: str) -> list[Control]:
        if not (self.declaring and draft.ready):
            return []
        text = self.words.plain("button-declare", cost=draft.price.total)
        controls = Controls(self.seen_fight.fight_ref)
        return [controls.button(text, "combo-declare", key, style="success")]

    def _button(self, choice: ComboChoice, *state: object) -> Control:
        style: ButtonStyle = "primary" if choice.chosen else "secondary"
        return self._controls.button(choice.label, "combo-pick", *state, choice.token, style=style)

    def _base_options(self) -> Iterator[Option]:
        view, actor, label = self.seen_fight.view, self.actor, self.words.plain
        for choice in combo_choices.bases(view, actor, label):
            yield Option(choice.label, choice.token, self._priced(choice.draft, choice.note))
        for kind, base in IN_WORDS.items():
            if (draft := combo_choices.opening(view, actor, base)).ready:
                yield Option(label(f"base-other-{kind}"), kind, self._priced(draft, ""))

    def _favourite_options(self, favourites: Sequence[Favourite]) -> Iterator[Option]:
        for favourite in favourites:
            draft = self.reused(favourite.combo)
            shown = plan.renamed(draft.stated, lambda name: name or "…")
            try:
                note = self._priced(
                    draft, combo_words.describe(shown, self.fighter, self.words.plain)
                )
            except Refusal:
                continue  # it needs a weapon or an ability from another sheet
            yield Option(favourite.name, ref(favourite.name), note)

    def _panel_options(self, draft: Draft) -> Iterator[Option]:
        label = self.words.plain
        slots = [(n, slot) for slot in range(len(draft.parts)) for n in combo_choices.OF_A_PART]
        for name, slot in [*slots, *((name, 0) for name in combo_choices.OF_THE_COMBO)]:
            if any(
                not c.chosen or c.stays for c in combo_choices.offered(name, draft, slot, label)
            ):
                text = label(f"panel-{name}", part=combo_words.part_name(draft, slot, label))
                yield Option(text, f"{name}:{slot}")

    def _free_abilities(self) -> Row:
        house, controls, label = self.seen_fight.view.house, self._this_turn, self.words.plain
        free = [a for a in options.usable(self.fighter, house) if a.free and self.declaring]
        return [
            controls.button(label("button-free", name=ability.name), "ability", ref(ability.name))
            for ability in free[:_MOST_SHORTCUTS]
        ]

    def _priced(self, draft: Draft, note: str) -> str:
        gauge = combo_words.gauge(draft.price.total, draft.price.cap)
        return f"{gauge} · {note}" if note else gauge
