## The cunning tactic. `orders-cunning` is read back: see `role:cunning` in `bot/parsing/vocabulary`.

tactic-cunning = Cunning
standing-about-cunning = Looks ahead, and plays whatever promises most
orders-cunning = play cunningly
