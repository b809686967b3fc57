"""The model-written posts of `cases/`: `typed => outcome`, under `# mode language`."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.parsing.proposals import interpret
from rules import rounds
from rules.model.combo.plan import targets_named
from tests.parsing.proposals.party import outcome, party
from tests.parsing.sentences.test_properties import SEEDED, one_phrase_per_meaning
from tests.parsing.sentences.test_sentences import cases

MODES = st.sampled_from(["classic", "combo"])
STRANGE = st.sampled_from(["zorblax", "qwxyz", "grmpfh"])
NAMED = st.sampled_from(["the orc", "goblin 2", "fireball", "my potion"])
WORDS = st.lists(
    st.sampled_from(one_phrase_per_meaning()) | NAMED | st.sampled_from(["Selene", ",", ".", "I"]),
    max_size=8,
)


@pytest.mark.parametrize(("text", "setting", "meant"), list(cases(Path(__file__).parent)))
def test_post(text, setting, meant):
    assert outcome(text.replace(r"\n", "\n"), *setting) == meant


def test_a_first_target_that_is_already_down_gives_way_to_the_second():
    view, aria = party("classic", "en", down=["Orc"])
    heard = interpret("I attack the orc, or goblin 1 if it is down", view, aria)
    assert (heard.plays.command.target, heard.plays.fallback) == ("Goblin 1", None)


@settings(SEEDED, max_examples=400)
@given(WORDS, MODES)
def test_proposals_are_few_legal_and_different(words, mode):
    view, aria = party(mode, "en")
    heard = interpret(" ".join(words), view, aria)
    assert heard.plays or heard.refusal or heard.proposals
    assert not (heard.plays and heard.proposals)
    assert len(set(map(repr, heard.proposals))) == len(heard.proposals) <= 3
    for command in heard.proposals:
        rounds.checked(view, aria, command, called=True)


@settings(SEEDED, max_examples=400)
@given(WORDS, STRANGE, NAMED, MODES, st.data())
def test_an_unknown_word_never_plays_and_a_name_always_gets_a_proposal(
    words, strange, named, mode, data
):
    described = {"improvise", "manoeuvre", "ritual"}  # these take the player's own words
    words = [word for word in words if not any(word.startswith(v[:5]) for v in described)]
    words.insert(data.draw(st.integers(0, len(words))), f"{strange} {named}")
    heard = interpret(" ".join(words), *party(mode, "en"))
    if heard.plays:
        assert strange in heard.plays.command.model_dump_json()
    else:
        assert heard.proposals


@pytest.mark.parametrize("mode", ["classic", "combo"])
@pytest.mark.parametrize(
    "verb", ["rush to", "run at", "pull", "shoot toward", "swing", "jump on", "grab", "cut", "slap"]
)
def test_a_figure_of_speech_neither_plays_nor_proposes_harm_to_an_ally(verb, mode):
    heard = interpret(f"I {verb} Selene", *party(mode, "en"))
    offered = [heard.plays.command] if heard.plays else heard.proposals
    assert offered
    assert all("Selene" not in targets_named(command) for command in offered)
