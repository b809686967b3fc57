from rules import memo


def counting():
    calls = []

    @memo.by(id)
    def total(numbers):
        calls.append(sum(numbers))
        return calls[-1]

    return total, calls


def test_nothing_is_kept_outside_a_forecast():
    (total, calls), numbers = counting(), [1, 2]
    with memo.remembering():
        assert (total(numbers), total(numbers)) == (3, 3)
    assert (total(numbers), total(numbers), len(calls)) == (3, 3, 3)


def test_a_value_that_is_let_go_lends_its_result_to_no_other(monkeypatch):
    monkeypatch.setattr(memo, "MOST_KEPT", 5)
    (total, calls), first = counting(), [100]
    with memo.remembering():
        total(first)
        assert [total([n]) for n in range(20)] == list(range(20))
        total(first)
    assert calls.count(100) == 2
