## Flavour

form-flavour = Flavour
edit-flavour = A line told each time it is used
hint-flavour = One step, one flash of steel.
card-flavour = “{ $text }”
