"""A combo that an order gives whole, made ready to declare."""

from rules.model.combo import plan
from rules.model.combo.parts import Combo, Ritual, UsePart
from rules.model.sheet import named
from rules.orders.commands import if_legal, retarget_combo
from rules.orders.outlook import Outlook
from rules.orders.parts import GivenCombo
from rules.refusal import Refusal
from rules.rounds.combo.completion import with_required


def completed(deed: GivenCombo, outlook: Outlook) -> Combo | None:
    view, actor, base = outlook.view, outlook.actor, deed.combo.base
    if isinstance(base, UsePart | Ritual):
        ability = named(actor.sheet.abilities, base.ability)
        found = outlook.targets(deed.target, ability or "words")
        chosen = found[0].name if found else None
    else:
        chosen = outlook.opponent(deed.target, "contact")
    # With nobody to stand in, only a combo that needs no stand-in is legal.
    combo = retarget_combo(deed.combo, plan.NOBODY, chosen or plan.NOBODY)
    try:
        combo = with_required(actor, combo.model_copy(update={"by": actor.name}), view.house)
    except Refusal:
        return None
    return combo if if_legal(view, actor, combo) else None
