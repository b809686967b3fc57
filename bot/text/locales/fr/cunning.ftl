tactic-cunning = Ruse
standing-about-cunning = Anticipe, et joue ce qui promet le plus
orders-cunning = je joue de ruse
