import pytest

from beatls import analyze
from tests.marks import check_triads


@pytest.mark.parametrize(
    "marked",
    [
        "The new parser is ⟦fast⟧, ⟦small⟧, and ⟦safe⟧.",
        "Bring ⟦a map⟧, ⟦a torch⟧ and ⟦a warm coat⟧.",
        "They ⟦sang⟧ and ⟦danced⟧ and ⟦laughed⟧.",
        "You may ⟦walk⟧, ⟦cycle⟧, or ⟦take the bus⟧.",
        "It was neither ⟦hot⟧, ⟦cold⟧, nor ⟦wet⟧.",
        "⟦The lights failed⟧, ⟦the band stopped⟧ and ⟦the crowd went home⟧.",
        "We visited ⟦Paris, France⟧; ⟦Rome, Italy⟧; and ⟦Oslo, Norway⟧.",
        "We need ⟦a cook (part-time)⟧, ⟦a driver⟧, and ⟦a guide⟧.",
    ],
)
def test_series(marked):
    check_triads(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "⟦I came⟧, ⟦I saw⟧, ⟦I conquered⟧.",
        "It is a government ⟦of the people⟧, ⟦by the people⟧, ⟦for the people⟧.",
        "Government ⟦of the people⟧, ⟦by the people⟧, ⟦for the people⟧, shall not perish.",
        "⟦We will rebuild⟧, ⟦we will recover⟧, ⟦we will return⟧.",
        "⟦She cooked⟧; ⟦he cleaned⟧; ⟦they argued⟧.",
        "The room was ⟦cold⟧, ⟦dark⟧, ⟦silent⟧.",
    ],
)
def test_figures_of_speech(marked):
    check_triads(marked)


@pytest.mark.parametrize(
    "text",
    [
        "After lunch, Ann and Bo left.",
        "My aunt, a painter and poet, lives there.",
        "He was born on May 4, 1950, and died in Lyon.",
        "We grow beans, peas, leeks, and onions.",
        "We grow beans, peas, leeks, kale, corn and onions.",
        "Bring pens, paper, etc.",
        "If it rains, we stay in, and the match is off.",
    ],
)
def test_no_triad(text):
    check_triads(text)


def test_a_triad_inside_a_member():
    text = "We packed the tent, bought bread, cheese, and wine, and drove to the coast."
    members = [[member.text for member in triad.members] for triad in analyze(text).triads]
    assert ["bread", "cheese", "wine"] in members


@pytest.mark.parametrize("lead", [0, 23, 45, 100])
def test_a_very_long_sentence_gives_its_triad_once(lead):
    filler = "that we heard "
    check_triads(
        f"They said {filler * lead}that it is ⟦warm⟧, ⟦dry⟧, and ⟦clean⟧; he said {filler * 60}so."
    )
