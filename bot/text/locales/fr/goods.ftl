card-is-shield = bouclier
card-no-shield = pas un bouclier

refused-not-that-much = { $name } n'a que { $left } po.
refused-purse-full = { $name } ne peut pas avoir plus de { $limit } po.
refused-inventory-full = { $name } porterait plus de { $limit } objets différents. Donne moins, ou retires-en de l'inventaire.
refused-too-many-of = { $name } ne peut pas avoir plus de { $limit } × { $item }.
