"""Play between fights: tests, trade, rest, progress and the GM's authority over characters."""
