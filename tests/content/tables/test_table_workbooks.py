"""Workbooks are written here as bare XML. In a sheet, `TALL` is covered by the cell above it."""

import io
from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from delvepress.errors import InputError

TALL = object()
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
FINDS = [["d4", "Find", "Value"], [1, "Rope, frayed", 2.5], ["2-4", "Lamp", 10]]


def packed(parts):
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def is_tall(rows, row, column):
    return row + 1 < len(rows) and rows[row + 1][column : column + 1] == [TALL]


def xlsx_sheet(rows):
    xml, merges = "", ""
    for y, row in enumerate(rows):
        xml += f'<row r="{y + 1}">'
        for x, value in enumerate(row):
            at = f"{chr(65 + x)}{y + 1}"
            if isinstance(value, str):
                xml += f'<c r="{at}" t="inlineStr"><is><t>{value}</t></is></c>'
            elif isinstance(value, date):
                xml += f'<c r="{at}" s="1"><v>{(value - date(1899, 12, 30)).days}</v></c>'
            elif value is not TALL:
                xml += f'<c r="{at}"><v>{value}</v></c>'
            if is_tall(rows, y, x):
                merges += f'<mergeCell ref="{at}:{chr(65 + x)}{y + 2}"/>'
        xml += "</row>"
    return f"<sheetData>{xml}</sheetData><mergeCells>{merges}</mergeCells>"


def xlsx(sheets, write=xlsx_sheet, shared=""):
    names = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
    links = "".join(
        f'<Relationship Id="{name}" Type="{OFFICE}/worksheet" Target="worksheets/{name}.xml"/>'
        for name in sheets
    )
    root = f'<Relationship Id="a" Type="{OFFICE}/officeDocument" Target="xl/workbook.xml"/>'
    styles = '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>'
    parts = {
        "_rels/.rels": f"<Relationships>{root}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{OFFICE}"><sheets>{names}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        "xl/styles.xml": f"<styleSheet>{styles}</styleSheet>",
        "xl/sharedStrings.xml": f"<sst><si><t>{shared}</t></si></sst>",
    }
    for name, rows in sheets.items():
        parts[f"xl/worksheets/{name}.xml"] = f"<worksheet>{write(rows)}</worksheet>"
    return packed(parts)


def ods_cell(value, extra=""):
    if value is TALL:
        return "<table:covered-table-cell/>"
    kind = 'office:value-type="string"'
    if isinstance(value, date):
        kind = f'office:value-type="date" office:date-value="{value}"'
    elif not isinstance(value, str):
        kind = f'office:value-type="float" office:value="{value}"'
    return f"<table:table-cell {kind} {extra}><text:p>{value}</text:p></table:table-cell>"


def ods_sheet(rows):
    xml = ""
    for y, row in enumerate(rows):
        tall = ['table:number-rows-spanned="2"' * is_tall(rows, y, x) for x in range(len(row))]
        xml += f"<table:table-row>{''.join(map(ods_cell, row, tall))}</table:table-row>"
    # LibreOffice fills a formatted sheet to its last row and column.
    empty = '<table:table-cell table:number-columns-repeated="1024"/>'
    return f'{xml}<table:table-row table:number-rows-repeated="999999">{empty}</table:table-row>'


def ods(sheets, write=ods_sheet):
    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text"))
    tables = "".join(
        f'<table:table table:name="{name}">{write(rows)}</table:table>'
        for name, rows in sheets.items()
    )
    return packed(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{tables}</office:document-content>",
        }
    )


@pytest.fixture(params=[xlsx, ods])
def book(request):
    return lambda **sheets: (request.param.__name__, request.param(sheets))


def test_a_sheet_is_read_as_its_csv_is(read, book):
    (sheet,) = read(*book(Sheet1=FINDS))
    assert (sheet,) == read("csv", 'd4,Find,Value\n1,"Rope, frayed",2.5\n2-4,Lamp,10')


def test_each_sheet_gives_its_tables_under_its_name(read, book):
    odds = [["Beast", "Chance"], ["Rat", 0.75], ["Wyrm", 0.25]]
    tables = read(*book(Finds=FINDS, Blank=[], Lodgers=[["Oda"], ["Bram"]], Beasts=odds))
    assert [(table.name, [row.weight for row in table.rows]) for table in tables] == [
        ("Finds", [1, 3]),
        ("Lodgers", [1, 1]),
        ("Beasts", [75, 25]),
    ]


def test_a_tall_result_belongs_to_each_roll_beside_it(brief, book):
    rows = [["d3", "Find"], [1, "Rope"], [2, TALL], [3, "Lamp"]]
    assert brief(*book(Finds=rows)) == "d3: 1 Rope; 2 Rope; 3 Lamp"


def test_a_tall_roll_has_one_result(brief, book):
    rows = [["d2", "Find"], [1, "A box of"], [TALL, "teeth"], [2, "Lamp"]]
    assert brief(*book(Finds=rows)) == "d2: 1 A box of teeth; 2 Lamp"


def test_a_range_that_became_a_date_refuses_its_table(read, book, caplog):
    dated = [["d6", "Sky"], [date(2025, 1, 2), "Fog"], [date(2025, 3, 6), "Sun"]]
    assert [table.name for table in read(*book(Weather=dated, Finds=FINDS))] == ["Finds"]
    assert ":2: sheet 'Weather': '2025-01-02' is a date" in caplog.text


def test_a_result_that_became_a_date_is_warned_of(read, book):
    (table,) = read(*book(Beasts=[["d1", "Beast", "How many"], [1, "Rat", date(2025, 1, 4)]]))
    assert ":2: sheet 'Beasts': '2025-01-04' is stored as a date" in table.warnings[0]


def test_a_workbook_is_known_by_its_content(brief):
    assert brief("csv", xlsx({"Finds": FINDS})) == "d4: 1 Rope, frayed/2.5; 2-4 Lamp/10"


FAR = '<sheetData><row><c r="A1"><v>1</v></c><c r="XFD1048576"><v>1</v></c></row></sheetData>'
COPIES = "<sheetData>" + '<row><c t="s"><v>0</v></c></row>' * 600 + "</sheetData>"
REPEATS = '<table:table-row table:number-rows-repeated="999999">{}</table:table-row>'


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: xlsx({"A": FAR}, str), "2,000,000 cells"),
        (lambda: xlsx({"A": COPIES}, str, shared="x" * 9000), "5 MB"),
        (lambda: xlsx({"A": " " * 50_000_001}, str), "50 MB"),
        (lambda: xlsx({"A": "<a>" * 40 + "</a>" * 40}, str), "32 levels"),
        (lambda: xlsx({"A": [[1, "x" * 10_001], [2, "y"]]}), "10,000 characters"),
        (lambda: ods({"A": REPEATS.format(ods_cell("x"))}, str), "200,000 values"),
    ],
)
def test_a_small_file_that_holds_too_much_is_refused(read, make, limit):
    with pytest.raises(InputError, match=f"sample.xlsx.*limit of {limit}"):
        read("xlsx", make())


def test_a_workbook_that_is_cut_short_is_refused(read):
    with pytest.raises(InputError, match=r"sample\.xlsx:1: this workbook is damaged"):
        read("xlsx", xlsx({"Finds": FINDS})[:-30])
