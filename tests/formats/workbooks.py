"""The least that makes an .xlsx or an .ods. A sheet is its rows, or else their XML."""

import zipfile
from xml.sax.saxutils import escape

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_ODF = "urn:oasis:names:tc:opendocument:xmlns"


def _pack(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return path


def _rows(rows, tag, number, text):
    if isinstance(rows, str):
        return rows
    cells = (
        (text.format(escape(c)) if isinstance(c, str) else number.format(c) for c in row)
        for row in rows
    )
    return "".join(f"<{tag}>{''.join(row)}</{tag}>" for row in cells)


def _links(kind, targets):
    links = (f'<Relationship Id="{t}" Type="{_OFFICE}/{kind}" Target="{t}"/>' for t in targets)
    return f"<Relationships>{''.join(links)}</Relationships>"


def xlsx(path, strings=(), **sheets):
    listed = "".join(f'<sheet name="{name}" r:id="worksheets/{name}.xml"/>' for name in sheets)
    parts = {
        "_rels/.rels": _links("officeDocument", ["xl/workbook.xml"]),
        "xl/workbook.xml": f'<workbook xmlns:r="{_OFFICE}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": _links("worksheet", (f"worksheets/{n}.xml" for n in sheets)),
        "xl/sharedStrings.xml": f"<sst>{''.join(f'<si><t>{s}</t></si>' for s in strings)}</sst>",
    }
    for name, rows in sheets.items():
        data = _rows(rows, "row", "<c><v>{}</v></c>", '<c t="inlineStr"><is><t>{}</t></is></c>')
        parts[f"xl/worksheets/{name}.xml"] = f"<worksheet><sheetData>{data}</sheetData></worksheet>"
    return _pack(path, parts)


def ods(path, **sheets):
    number = '<table:table-cell office:value-type="float" office:value="{}"/>'
    text = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = {name: _rows(rows, "table:table-row", number, text) for name, rows in sheets.items()}
    tables = "".join(f'<table:table table:name="{n}">{r}</table:table>' for n, r in rows.items())
    spaces = " ".join(f'xmlns:{name}="{_ODF}:{name}:1.0"' for name in ("office", "table", "text"))
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": f"<office:document-content {spaces}>{tables}</office:document-content>",
    }
    return _pack(path, parts)
