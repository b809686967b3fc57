card-is-shield = shield
card-no-shield = not a shield

refused-not-that-much = { $name } has only { $left } gold.
refused-purse-full = { $name } cannot hold more than { $limit } gold.
refused-inventory-full = { $name } would carry more than { $limit } different things. Give less, or remove some from the inventory.
refused-too-many-of = { $name } cannot hold more than { $limit } × { $item }.
