## Le décor

option-hiding_places = Sans carte, il y a de quoi se cacher (oui dans un nouveau combat)
    .name = cachettes
gm-tick-hiding_places = Il y a de quoi se cacher
