refused-too-fast = Tu envoies trop de demandes à la fois : j'en ignore une partie, à commencer par celle-ci. Attends quelques secondes, puis réessaie.
