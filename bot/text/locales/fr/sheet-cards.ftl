## Ambiance

form-flavour = Ambiance
edit-flavour = Une phrase racontée à chaque utilisation
hint-flavour = Un pas, un éclair d'acier.
card-flavour = « { $text } »
