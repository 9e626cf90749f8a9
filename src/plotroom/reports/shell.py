"""Commands to print, spelled so that PowerShell, cmd and a Unix shell all read them alike."""

import os
import re
import shlex
import tomllib

from plotroom.kernel.prose import TAG_START

# PowerShell cuts `-a.b` in two, and zsh takes `=a` for the path of a program.
_BARE = re.compile(r"(?!=|-(?!-).*[.:]|--.*:)[\w./:=+-]+")

_SPECIAL_ON_WINDOWS = '["$`\u201c-\u201e]|\\\\$|%.*%'  # even between double quotes
_SPECIAL_ON_UNIX = r'["$`]|\\$|\\\\|![^\s=]|!$'


def command_line(*arguments: object, is_posted: bool = False) -> str:
    """`plotroom` and its arguments. One that `is_posted` holds nothing like a forum's tag."""
    return " ".join(["plotroom", *(quoted(str(each), is_posted) for each in arguments)])


def quoted(word: str, is_posted: bool = False, is_windows: bool = os.name == "nt") -> str:
    """A word that the shells cannot agree on, such as `$5`, is spelled for this system's own."""
    if _BARE.fullmatch(word):
        return word
    plain = ";".join(map(_with_single_quotes, word.split(";")))
    if is_windows:
        is_special = re.search(_SPECIAL_ON_WINDOWS, plain)
        return _for_powershell(word) if is_special else f'"{plain}"'
    if is_posted and TAG_START.search(word):
        return TAG_START.sub(r"\g<0>''", shlex.quote(word))  # a shell drops empty quotes
    return shlex.quote(word) if re.search(_SPECIAL_ON_UNIX, plain) else f'"{plain}"'


def _with_single_quotes(change: str) -> str:
    """`name="A&B"` as `name='A&B'`, where TOML reads the two alike."""
    path, sign, value = change.partition("=")
    respelled = value.replace('"', "'")
    try:
        is_same = tomllib.loads(f"value = {value}") == tomllib.loads(f"value = {respelled}")
    except tomllib.TOMLDecodeError:
        return change
    return path + sign + respelled if is_same else change


def _for_powershell(word: str) -> str:
    return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"
