"""A combo that an order gives whole, made ready to declare."""

from rules.model.combo import plan
from rules.model.combo.parts import Combo, HandOverPart, Ritual, UsePart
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
    elif isinstance(base, HandOverPart) or getattr(base, "name", None) == "guard":
        found = outlook.targets(deed.target, "contact", helps=True)
        chosen = next((f.name for f in found if f.name != actor.name), None)
    else:
        chosen = outlook.opponent(deed.target, "contact")
    # With nobody to stand in, only a combo that needs no stand-in is legal.
    combo = retarget_combo(deed.combo, plan.NOBODY, chosen or plan.NOBODY)
    taker = view.find(combo.base.target) if isinstance(combo.base, HandOverPart) else None
    if taker and taker.details is None:  # a secret sheet may have no room for it
        return None
    try:
        combo = with_required(actor, combo.model_copy(update={"by": actor.name}), view.house)
    except Refusal:
        return None
    return combo if if_legal(view, actor, combo) else None
