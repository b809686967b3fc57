refused-too-fast = Tu envoies trop de demandes à la fois : j'en ignore une partie, à commencer par celle-ci. Attends quelques secondes, puis réessaie.
refused-overloaded = J'ai trop de demandes à la fois, et rien n'a été joué. Réessaie dans quelques secondes.
