"""Drops the exports of Pyodide's wasm that only a compiled package could use.

Each of its 8,000 or so exports is wrapped and linked at every start. No wasm code is changed.
"""

import re
from io import BytesIO

_HEADER = 8
_IMPORT_SECTION, _EXPORT_SECTION = 2, 7
# The script declares a name for every export and copies it there, whether it uses it or not.
_DECLARING = re.compile(r"var (?:\w+,){1000,}")
_COPYING = re.compile(r'(?<=[;{])(?:\w+=)?Module\["\w+"\]=wasmExports\["(\w+)"\](?:\.value)?;')


def without_unused_exports(wasm: bytes, script: str, caller: str) -> tuple[bytes, str]:
    """The wasm and its script, keeping what the script, its caller or the wasm asks for by name."""
    words = set(re.findall(r"\w+", _DECLARING.sub("", _COPYING.sub("", script)) + caller))
    sections = _sections(wasm)
    imports = dict(sections)[_IMPORT_SECTION]
    kept = {
        name: entry
        for name, entry in _exports(dict(sections)[_EXPORT_SECTION]).items()
        if name in words or f"_{name}" in words or _sized(name.encode()) in imports
    }
    exports = _number(len(kept)) + b"".join(kept.values())
    pruned = (
        bytes([kind]) + _sized(exports if kind == _EXPORT_SECTION else body)
        for kind, body in sections
    )
    script = _COPYING.sub(lambda copying: copying[0] if copying[1] in kept else "", script)
    return wasm[:_HEADER] + b"".join(pruned), script


def _sections(wasm: bytes) -> list[tuple[int, bytes]]:
    source = BytesIO(wasm[_HEADER:])
    sections = []
    while kind := source.read(1):
        sections.append((kind[0], source.read(_read_number(source))))
    return sections


def _exports(section: bytes) -> dict[str, bytes]:
    """Each export's whole entry: its name, a kind and an index."""
    source = BytesIO(section)
    exports = {}
    for _ in range(_read_number(source)):
        name = source.read(_read_number(source))
        exports[name.decode()] = _sized(name) + source.read(1) + _number(_read_number(source))
    return exports


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content


def _number(value: int) -> bytes:
    """LEB128: seven bits to a byte, the low ones first, and the top bit set if more follow."""
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _number(value >> 7)


def _read_number(source: BytesIO) -> int:
    (byte,) = source.read(1)
    return byte if byte < 128 else byte & 127 | _read_number(source) << 7
