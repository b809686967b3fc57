"""What a command is worth, beside doing nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.actions.use import is_free
from rules.copying import replace
from rules.cunning import defences, estimates
from rules.cunning.appraisal import Appraisal
from rules.cunning.rehearsal import Outcomes, rehearse
from rules.cunning.reply import Reply
from rules.field.reach import in_contact
from rules.model import events
from rules.model.combo.events import Disarmed
from rules.model.combo.parts import Combo, Manoeuvre
from rules.model.commands import Action, ManoeuvreCommand, Use
from rules.model.fight import Fight
from rules.model.fighter import Concentration, Fighter
from rules.model.sheet import named
from rules.model.tactics_events import WentOut
from rules.refusal import Refusal
from rules.rounds.combo import cost
from rules.visibility.perception import perceives

_NEXT_TURN = 0.6  # what the actor's next turn counts for, since much may happen first
_WEAPON_TURNS = 1.5  # for which a weapon is expected to stay in hand, after the next
_KEPT_UP = 0.9  # the chance that what it concentrates on is still worth using a turn later
_AREA_KEPT_UP = 0.55  # in combo rounds, where fighters move much further


@dataclass(frozen=True)
class Judged:
    command: Action | Combo
    worth: float
    strikes: bool  # it harms or hinders a foe
    square: str | None  # where it ends


class Judge:
    """It plays out `plays` commands at most. Any more are taken for illegal."""

    def __init__(self, appraisal: Appraisal, plays: int) -> None:
        self.appraisal, self.reply, self.plays = appraisal, Reply(appraisal), plays
        self._actor = actor = appraisal.actor
        # To put off a blow only helps while others are striking.
        self._caution = appraisal.patience * (0.9 - 0.5 * appraisal.turn)
        self._per_damage = appraisal.turn / appraisal.threat(actor)
        self._standings: dict[object, float] = {}
        self._as_it_is = self.standing(actor)

    def judge(self, command: Action | Combo) -> Judged | None:
        if (outcomes := self._play(self.appraisal.fight, command)) is None:
            return None
        worth, strikes = self._direct(outcomes)
        after = outcomes.after
        if is_free(self._actor, command):
            worth += self._this_turn(outcomes)
        worth += self._expected_standing(outcomes) - self._as_it_is
        worth += self._caution * self._defence(command, outcomes) - self._spent(after)
        if outcomes.plan:
            worth -= self._shortfall(self._actor.pool - outcomes.plan.cost)
        return Judged(command, worth, strikes, after.at)

    def judge_preparing(self, step: Action | Combo, use: Use, turns: int) -> Judged | None:
        """One of the `turns` of concentration that are left before this use."""
        appraisal, actor = self.appraisal, self._actor
        ability = named(actor.sheet.abilities, use.ability)
        assert ability is not None
        ready = replace(actor, concentration=Concentration(ability.name, ability.concentration))
        fighters = tuple(ready if f is actor else f for f in appraisal.fight.fighters)
        later = self._play(
            replace(appraisal.fight, mode="classic", fighters=fighters, plans=()), use
        )
        if later is None or (now := self.judge(step)) is None:
            return None
        worth, strikes = self._direct(later)
        lapse = 1 - estimates.chance(actor.score("constitution"), appraisal.house)
        blows = sum(menace.chance for menace in self.reply.on_actor(actor.at))
        scatters = ability.area and appraisal.fight.map and appraisal.in_combos
        kept = (_AREA_KEPT_UP if scatters else _KEPT_UP) * (1 - lapse / 2) ** blows
        # Each later turn that it takes could have been spent on a blow.
        blow = self.reply.prospect(actor) * self._per_damage
        forgone = blow * sum(kept**n for n in range(1, min(turns, 10) + 1))
        worth = kept**turns * (worth - self._spent(later.after)) - forgone
        return replace(now, worth=now.worth + worth, strikes=strikes)

    def standing(self, actor: Fighter) -> float:
        """What its square, its hiding and the weapons in its hands promise for the turn after."""
        key = actor.at, actor.hidden, actor.noticed_by, actor.main_hand, actor.off_hand
        if key not in self._standings:
            appraisal = self.appraisal
            actor = replace(actor, effects=self._actor.effects)
            prospect = self.reply.prospect(actor)
            weapon = actor.main_weapon(appraisal.house)
            if any(not perceives(foe, actor) for foe in appraisal.foes):
                blows = max(1, estimates.blows(appraisal.fight, actor, weapon))
                prospect *= 1 + appraisal.patience * 1.4 / blows / _NEXT_TURN  # a sneak attack
            lasting = _WEAPON_TURNS * estimates.with_weapon(appraisal.fight, actor, weapon)
            promise = (
                _NEXT_TURN * prospect + lasting * (not appraisal.in_combos)
            ) * self._per_damage
            self._standings[key] = promise - self._caution * self.reply.harm(actor)
        return self._standings[key]

    def _play(self, fight: Fight, command: Action | Combo) -> Outcomes | None:
        if self.plays <= 0:
            return None
        self.plays -= 1
        try:
            return rehearse(fight, command)
        except Refusal:
            return None

    def _expected_standing(self, outcomes: Outcomes) -> float:
        """An attempt to hide may fail."""
        actor, after = self._actor, outcomes.after
        for chance, event in outcomes.others if after.hidden else ():
            if isinstance(event, events.Hid) and event.who.name == actor.name:
                seen = replace(after, hidden=actor.hidden, noticed_by=actor.noticed_by)
                return chance * self.standing(after) + (1 - chance) * self.standing(seen)
        return self.standing(after)

    def _direct(self, outcomes: Outcomes) -> tuple[float, bool]:
        """What it does there and then, and whether any of it is done to a foe."""
        appraisal, roster = self.appraisal, self.appraisal.roster
        blows = others = 0.0
        strikes = False
        for name, wounds in outcomes.wounds.items():
            if victim := roster.get(name):  # one summoned meanwhile is not there
                blows -= appraisal.sign(victim) * self._loss(victim, wounds)
                strikes |= not appraisal.is_friend(victim)
        for chance, name, amount in outcomes.cures:
            if cured := roster.get(name):
                others += chance * appraisal.sign(cured) * appraisal.cure(cured, amount)
        missed: dict[tuple[str, str], float] = {}  # an effect given twice counts once
        for chance, name, effect in outcomes.effects:
            if bearer := roster.get(name):
                fresh = missed.get((name, effect.name), 1.0) * self._survives(bearer, outcomes)
                missed[name, effect.name] = missed.get((name, effect.name), 1.0) * (1 - chance)
                beside = in_contact(appraisal.fight, outcomes.after, bearer)
                worth = appraisal.sign(bearer) * appraisal.effect(bearer, effect, beside=beside)
                others += fresh * chance * worth
                strikes |= not appraisal.is_friend(bearer)
        for chance, event in outcomes.others:
            subject = roster.get(event.who.name)
            if subject and subject is not self._actor:
                loss = chance * appraisal.sign(subject) * self._setback(subject, event)
                blows -= loss * isinstance(event, WentOut | events.Dodged)
                others -= loss * (not isinstance(event, WentOut | events.Dodged))
                strikes |= not appraisal.is_friend(subject)
        return blows + appraisal.patience * others, strikes

    def _loss(self, victim: Fighter, wounds: Sequence[tuple[float, float]]) -> float:
        totals = {0.0: 1.0}
        for chance, damage in wounds[:8]:
            summed: dict[float, float] = {}
            for total, weight in totals.items():
                landed = round(total + damage, 1)
                summed[total] = summed.get(total, 0) + weight * (1 - chance)
                summed[landed] = summed.get(landed, 0) + weight * chance
            totals = summed
        return sum(w * self.appraisal.loss(victim, total) for total, w in totals.items() if total)

    def _survives(self, bearer: Fighter, outcomes: Outcomes) -> float:
        """The first blow, which is the one that would give it an effect."""
        wounds = outcomes.wounds.get(bearer.name)
        return max(0, min(1, bearer.hp / wounds[0][1] - 0.5)) if wounds and wounds[0][1] else 1.0

    def _setback(self, other: Fighter, event: events.FighterEvent) -> float:
        appraisal = self.appraisal
        turn = appraisal.turn_of(other)
        match event:
            case WentOut():
                return appraisal.life(other, other.hp)
            case events.ConcentrationLost():
                return turn * (1 + (other.concentration.turns if other.concentration else 0))
            case events.Dodged():  # it is used up, and no ally's blow will meet it
                return 0.4 * appraisal.turn * (other.stance == "dodge")
            case events.Hid():
                return -turn
            case Disarmed(weapon=str()) if not other.skipping:
                said = appraisal.heard.get(other.name)
                if not appraisal.in_combos:  # it takes a turn to pick up
                    return turn * (0.4 if other.off_hand else 1)
                return turn * (
                    0.2 + (0.5 * (1 + len(said.repeats)) if said and said.weapons else 0)
                )
        return 0.0

    def _this_turn(self, outcomes: Outcomes) -> float:
        """A free ability's effect on its user also serves in the turn that goes on."""
        appraisal, actor = self.appraisal, self._actor
        if appraisal.in_combos:
            return 0.0
        own = ((p, e) for p, name, e in outcomes.effects if name == actor.name and e.modifiers)
        fresh = ((p, e) for p, e in own if not named(actor.effects, e.name))
        return sum(chance * appraisal.each_turn(actor, effect) for chance, effect in fresh)

    def _defence(self, command: Action | Combo, outcomes: Outcomes) -> float:
        appraisal, reply, after = self.appraisal, self.reply, outcomes.after
        spared = 0.0
        for chance, event in outcomes.others:
            if isinstance(event, events.StanceTaken):
                menaces = reply.on_actor(after.at)
                base = command.base if isinstance(command, Combo) else command
                if isinstance(base, Manoeuvre | ManoeuvreCommand) and base.target:
                    gain, taken = defences.guard(appraisal, reply, base.target)
                    spared, menaces = spared + gain, menaces + taken
                if event.stance == "dodge":
                    spared += chance * defences.dodge(menaces)
                else:
                    spared += chance * defences.brace(appraisal, reply, menaces)
        if outcomes.plan and outcomes.plan.counters:
            spared += defences.counters(appraisal, reply, outcomes.plan, after)
        return spared

    def _spent(self, after: Fighter) -> float:
        """What is used now will be missed later."""
        actor = self._actor
        turns = (actor.mana - after.mana) / max(1, actor.sheet.mana)
        turns += 0.2 * (after.spent != actor.spent)
        turns += 0.1 * (after.cooldowns != actor.cooldowns or after.recharging != actor.recharging)
        return turns * self.appraisal.turn

    def _shortfall(self, pool: int) -> float:
        """An empty pool is refilled, but a low one cramps the next combo."""
        fight, actor = self.appraisal.fight, self._actor
        if not 0 < pool < cost.cap(actor):
            return 0.0
        weapon = actor.main_weapon(fight.house)
        full = estimates.with_weapon(fight, actor, weapon, cost.cap(actor))
        left = estimates.with_weapon(fight, actor, weapon, pool)
        share = 0.7 * (1 - left / full if full else 0) + 0.3 * (1 - pool / cost.cap(actor))
        return 0.8 * share * self.appraisal.turn
