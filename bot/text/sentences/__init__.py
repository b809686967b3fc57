"""Actions and combos typed as sentences, in French or English.

`post` finds the action in a message; `tagger` reads its words as names (`roster`) or vocabulary
(`lexicon`); `figures` gives each number a role; `clauses` groups the tokens; `screening` refuses
what must spend nothing; `deeds` gives each clause its verb; `assembly` and `commands` build the
command.
"""

from bot.text.sentences.context import Doubt
from bot.text.sentences.post import action_part
from bot.text.sentences.reader import Reading, read, subject
from bot.text.sentences.wording import added_in_words, doubts_in_words, understood

__all__ = [
    "Doubt",
    "Reading",
    "action_part",
    "added_in_words",
    "doubts_in_words",
    "read",
    "subject",
    "understood",
]
