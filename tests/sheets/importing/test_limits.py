"""Whatever comes in, the readers answer with sheets, problems or a refusal that can be worded."""

import io
import pickle
import zipfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.sheets.importing.export import export_json, export_xlsx
from bot.sheets.importing.reading import read_file, read_text
from bot.sheets.importing.wording import preview
from bot.text.refusals import explain
from bot.text.words import LANGUAGES, Words
from rules.model.sheet import Sheet
from rules.refusal import Refusal

SAMPLES = [path.read_bytes() for path in sorted((Path(__file__).parent / "samples").iterdir())]
RAT = [Sheet(name="Rat", hp=3)]
WORKSHEET = "xl/worksheets/sheet1.xml"
FRAGMENTS = [
    *("Nom", "PV", "FOR", "CA", "PM", "Arme", "Armure", "Sorts", "Dégâts", "Talents", "Effet"),
    *("Résistances", "En main", "Bonus", "Art martial", "Objet", "Épée", "Potion", "Gants", "feu"),
    *("poison", "étourdi", "soigne", "tours", "par tour", "cibles", "jet", "et", "x3", "1d6", "d%"),
    *("0d0", "12", "0", "-5", "+10", "24/30", "1,5", "9" * 30, "٣", "²", "1e99", "[b]", "**", "İ"),
    *(*":;,|()[]{}\"'%=+-/.•“”\t\n\n\n\r\0\ud800", "\n- ", " : ", '{"ac":', '{"name":[]}', "[[]]"),
]
soup = st.lists(st.sampled_from(FRAGMENTS), max_size=25).map(" ".join)
fuzz = settings(
    derandomize=True, max_examples=300, deadline=None, suppress_health_check=list(HealthCheck)
)


def answers(read, *arguments):
    try:
        imported = read(*arguments)
    except Refusal as refusal:
        return all(explain(refusal, Words(language)) for language in LANGUAGES)
    assert pickle.loads(pickle.dumps(imported)) == imported
    return all(preview(imported, Words(language)) for language in LANGUAGES)


def refusal_of(data):
    with pytest.raises(Refusal) as raised:
        read_file(data, "file")
    return explain(pickle.loads(pickle.dumps(raised.value)), Words("en").plain)


def workbook_with(name, change):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(export_xlsx(RAT, "en"))) as source,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for each in source.namelist():
            target.writestr(each, change(source.read(each)) if each == name else source.read(each))
    return file.getvalue()


@fuzz
@given(st.sampled_from(["", "Nom : A\nPV 5\n", "Nom : A\nPV 5\nSorts :\n"]), soup | st.text())
def test_any_text_gets_an_answer(start, text):
    assert answers(read_text, start + text)


@fuzz
@given(st.lists(st.tuples(st.sampled_from(FRAGMENTS[:16]), soup), max_size=4))
def test_any_table_gets_an_answer(columns):
    header = "".join(f";{heading}" for heading, _ in columns)
    row = "".join(';"{}"'.format(cell.replace('"', '""')) for _, cell in columns)
    assert answers(read_text, f"Name;HP{header}\nA;5{row}")


@fuzz
@given(
    st.sampled_from([*SAMPLES, export_json(RAT), export_xlsx(RAT, "en"), b""]),
    st.lists(st.tuples(st.integers(0, 5000), st.integers(0, 4), st.binary(max_size=4)), max_size=4),
    st.sampled_from(["a.txt", "a.csv", "a.json", "a.xlsx"]),
)
def test_any_damaged_file_gets_an_answer(data, edits, filename):
    for at, length, replacement in edits:
        at %= len(data) + 1
        data = data[:at] + replacement + data[at + length :]
    assert answers(read_file, data, filename)


def test_two_thousand_rows_are_read_and_one_more_is_refused():
    table = "Name,HP\n" + "Rat,3\n" * 2000
    assert len(read_text(table).sheets) == 2000
    assert "2,000 rows" in refusal_of(f"{table}Rat,3".encode())


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"x" * (1024 * 1024 + 1), "1 MB"),
        (b"x\n" * 100_000, "20,000 lines"),
        (b"Name: Rat\nHP 3\n" * 2001, "2,000 rows"),
        (export_json(RAT * 2001), "2,000 rows"),
        (b"Name,HP" + b",x" * 2000 + b"\nRat,3", "1,024 columns"),
        (workbook_with(WORKSHEET, lambda xml: xml + b" " * 50_000_000), "10 MB"),
        (workbook_with("xl/styles.xml", lambda xml: xml + b"<xf/>" * 100_000), "10 MB"),
        (workbook_with(WORKSHEET, lambda xml: xml.replace(b'U2"', b'XFD1048576"')), "2,000 rows"),
        (workbook_with(WORKSHEET, lambda xml: xml.replace(b'r="2"', b'r="999999"')), "2,000 rows"),
        (
            workbook_with(WORKSHEET, lambda xml: xml.replace(b'c r="L2"', b'c r="XFD2"')),
            "1,024 col",
        ),
        (workbook_with(WORKSHEET, lambda xml: b"<!DOCTYPE a []>" + xml), "not a readable xlsx"),
        (export_xlsx(RAT, "en")[:-50], "not a readable xlsx"),
        (b"%PDF-1.7", "text, CSV, xlsx or JSON"),
        (b'{"format": 2, "sheets": []}', "format 2"),
        (b'{"name": "Rat",\n"hp": }', "line 2"),
        (b'{"name": "Rat", "hp": 3, "hp": 4}', "“hp” is used twice"),
        (b'{"a":' * 100_000, "No sheet"),
        (b'Name,HP,Notes\nRat,3,"small\nBat,2,', "line 2 is never closed"),
        (b"Name,Strength\nRat,30", "no column of hit points"),
        (b"", "No sheet"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, named):
    assert named in refusal_of(data)
