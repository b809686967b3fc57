"""Actions and combos typed as sentences, in French or English.

`post` finds the action in a message; `tagger` reads its words as names (`roster`) or vocabulary
(`lexicon`); `figures` and `ranges` give each number a role; `idioms`, `manoeuvres`, `landmarks` and
`belongings` set aside what is no action, target or weapon; `clauses` groups the tokens;
`screening` refuses what must spend nothing; `deeds` gives each clause its verb; `assembly` and
`commands` build the command; `voice` doubts what may be another's deed or another turn's, and
`risks` what would cost most. A word with no place is never dropped: it refuses the reading, and
`bot.parsing.proposals` then looks for what may have been meant.
"""

from bot.parsing.sentences.reader import asks_for_help, read, subject
from bot.parsing.sentences.wording import added_in_words, doubts_in_words, understood

__all__ = ["added_in_words", "asks_for_help", "doubts_in_words", "read", "subject", "understood"]
