"""One editor for characters and bestiary entries. Each form is saved as soon as it is valid."""
