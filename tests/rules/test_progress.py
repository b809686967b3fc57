from random import Random

import pytest

from rules import progress
from rules.copying import replace
from rules.model.house import SERVER_DEFAULTS
from rules.model.sheet import Sheet
from rules.progress import PRICE_KEYS, Prices
from rules.refusal import Refusal


@pytest.mark.parametrize("seed", range(5))
def test_whatever_is_bought_keeps_the_sheet_valid_and_within_the_caps_and_the_xp(seed):
    random = Random(seed)
    changes = {key: {"xp": random.choice((0, 1, 7))} for key in random.sample(PRICE_KEYS, 8)}
    prices = Prices().changed(changes)
    assert Prices().changed(prices.differences()) == prices
    sheet, xp, bought = Sheet(name="Ana", hp=95, strength=120), 1500, 0
    for number in range(150):
        upgrade = random.choice(progress.upgrades(sheet, prices, SERVER_DEFAULTS))
        if upgrade.key == "new_skill":
            upgrade = replace(upgrade, name=f"Skill {number}")
        steps = random.choice((-1, 0, 1, 1, 1, 2, 9))
        if not 0 < steps <= upgrade.affordable(xp):
            with pytest.raises(Refusal):
                progress.check(upgrade, steps, xp)
            continue
        progress.check(upgrade, steps, xp)
        sheet, xp = progress.upgraded(sheet, upgrade, steps), xp - upgrade.cost(steps)
        bought += 1
        assert xp >= 0
        assert prices.of(upgrade.key).xp
    assert bought > 10
    assert Sheet.model_validate(sheet.model_dump()) == sheet
    assert (sheet.strength, max(sheet.hp, 100)) == (120, 100)
    assert len(sheet.talents) == len(set(sheet.talents)) <= prices.talent.cap
    assert max(sheet.skills.values(), default=0) <= prices.skill.cap
