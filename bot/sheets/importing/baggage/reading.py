"""Coins and things with no effect in the rules, gathered from wherever a sheet lists them."""

import re
from typing import Any

from bot.sheets import loot
from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.free_text.entries import TRIM
from bot.text.baggage.coins import coins_in, is_coins
from bot.text.baggage.inventory import with_more
from rules import limits
from rules.refusal import Refusal

_LABELLED = re.compile(r"(?P<label>[^\d:=]{1,20}?)(?:\s*[:=]\s*|\s+)(?P<text>\d.*)")
_UNIT_START = re.compile(r"(?<=\d)(?=[^\W\d])")  # 12sp
_NEXT_AMOUNT = re.compile(r"(?<=[^\W\d]) (?=\d)")  # 15 gp 8 sp


class Baggage:
    def __init__(self) -> None:
        self._inventory: dict[str, int] = {}
        self._coins = 0

    def carry(self, text: str) -> bool:
        """`3 torches`, `Rope (15 m)` or `50 gold`. False for what does not fit."""
        if (coins := coins_in(text)) is not None:
            self._coins += coins
            return True
        try:
            name, count = loot.counted(" ".join(text.strip(TRIM).split()))
        except Refusal:
            return False
        inventory = with_more(self._inventory, name, count)
        if not 0 < len(name) <= limits.CARRIED_NAME or len(inventory) > limits.INVENTORY:
            return False
        if is_coins(name) or max(inventory.values()) > limits.AMOUNT:
            return False
        self._inventory = inventory
        return True

    def take_money(self, text: str) -> bool:
        """`Gold: 50` or `Money: 12 gp, 5 sp`, whole or not at all."""
        if coins_in(text) is not None:
            return self.carry(text)
        pieces = _amounts(text)
        return bool(pieces) and all(map(self.carry, pieces))

    def added_to(self, fields: dict[str, Any]) -> dict[str, Any]:
        """The fields that change, for a sheet that may also state its purse or its inventory."""
        coins, inventory = fields.get("coins", 0), fields.get("inventory", {})
        changed: dict[str, Any] = {}
        if self._coins:
            changed["coins"] = coins + self._coins
        if self._inventory:
            for name, count in self._inventory.items():
                inventory = with_more(inventory, name, count)
            changed["inventory"] = inventory
        return changed


def has_other_coins(text: str) -> bool:
    """`Purse: 15 gp, 8 sp` is no stat: its numbers are not all gold."""
    return any(coins_in(each) is None for each in _amounts(text))


def _amounts(text: str) -> list[str]:
    """Those of a labelled line of money, or none if it holds anything else."""
    found = _LABELLED.fullmatch(text.strip(TRIM))
    if not found or not (is_coins(found["label"]) or v.MONEY.key(found["label"])):
        return []
    listed = loot.pieces(_UNIT_START.sub(" ", found["text"]))
    pieces = [amount for each in listed for amount in _NEXT_AMOUNT.split(each)]
    return pieces if all(coins_in(p) is not None or _is_other_coin(p) for p in pieces) else []


def _is_other_coin(text: str) -> bool:
    found = re.fullmatch(r"[1-9]\d{0,5} (\D{1,30})", text)
    return bool(found and v.COIN.within(found[1]))
