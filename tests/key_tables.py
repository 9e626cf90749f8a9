"""A game's tables of keys, as its page shows them."""

from plotroom.kernel.vocabulary.values import help_for
from plotroom.scenarios.fields import fields_of
from plotroom.scenarios.rulebook import spell

SHARED = ("game", "title", "description", "rules", "side")  # docs/scenarios.md has these
COLUMNS = ("Key", "Meaning", "Values", "Default")
KINDS = {"text": "text", "flag": "true or false", "names": "a list", "lines": "a list", "value": ""}


def key_tables(game):
    places = {}
    for model, path in _tables_in(game.schema, ""):
        places.setdefault(model, []).append(path)
    settable = dict(fields_of(game.settable))
    sections = []
    for model, paths in places.items():
        keys = [key for key in _keys(model) if model is not game.schema or key not in SHARED]
        rows, columns = [_row(model, key) for key in keys if key != "unit"], list(COLUMNS)
        alike = {
            key for key in keys if key in settable and settable[key].about == help_for(model, key)
        }
        if alike and "side.unit" in paths[0]:
            rows = [[*row, "yes" * (row[0].strip("`") in alike)] for row in rows]
            columns.append("A referee can `set` it")
            settable = {key: field for key, field in settable.items() if key not in alike}
        sections.append(
            _table(f"{' and '.join(paths) or 'At the top of a scenario'}:", columns, rows)
        )
    if rows := [_row(game.settable, key)[:3] for key in settable]:
        heading = "In a game under way, a referee can also `set` these on a unit:"
        sections.append(_table(heading, COLUMNS[:3], rows))
    return "\n".join(sections)


def _tables_in(model, path, is_list=False):
    yield model, path and (f"`[[{path}]]`" if is_list else f"`[{path}]`")
    for key, field in fields_of(model).items():
        if field.model and key != "rules":
            yield from _tables_in(field.model, f"{path}.{key}".lstrip("."), field.kind == "tables")


def _keys(model):
    return list(dict.fromkeys([*fields_of(model), *model.model_fields]))


def _row(model, key):
    if not (field := fields_of(model).get(key)):
        return [f"`{key}`", help_for(model, key), "a file", ""]
    if field.model:
        values = "a table, below" if field.kind == "table" else "tables, below"
    else:
        values = ", ".join(f"`{each}`" for each in field.choices)
        values = values or str(field.bounds or KINDS[field.kind])
    is_plain = isinstance(field.default, int | float | str) and field.default != ""
    default = field.default if field.choices else spell(field.default) if is_plain else None
    return [f"`{key}`", field.about, values, "required" if field.is_required else _code(default)]


def _code(text):
    return f"`{text}`" if text else ""


def _table(heading, columns, rows):
    lines = [f"| {' | '.join(cell.replace('|', '&#124;') for cell in row)} |" for row in rows]
    return "\n".join(
        [heading, "", f"| {' | '.join(columns)} |", "|---" * len(columns) + "|", *lines, ""]
    )
