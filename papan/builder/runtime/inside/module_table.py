"""The patch "module-table". Runs in the built site, before sitecustomize.py imports anything.

zipimport reads each module from the file system and decodes it twice. So an archive holds nearly
all of its modules in one table, which is read once.
"""

import marshal
import sys
from importlib import machinery
from types import ModuleType
from zipimport import zipimporter

_HEADER = 16  # the bytes of a .pyc file before its code
_tables: dict[str, dict[str, bytes]] = {}  # by archive, and then by path


def _table(archive: str) -> dict[str, bytes]:
    if archive not in _tables:
        _tables[archive] = marshal.loads(zipimporter(archive).get_data("modules"))
    return _tables[archive]


class _Importer:
    def find_spec(self, name: str, *_: object) -> machinery.ModuleSpec | None:
        stem = name.replace(".", "/")
        for archive in (entry for entry in sys.path if entry.endswith(".zip")):
            for path in (f"{stem}.pyc", f"{stem}/__init__.pyc"):
                if path in _table(archive):
                    return self._spec(name, archive, path)
        return None

    def _spec(self, name: str, archive: str, path: str) -> machinery.ModuleSpec:
        origin = f"{archive}/{path}"
        spec = machinery.ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
        spec.loader_state = _table(archive)[path]
        if path.endswith("/__init__.pyc"):
            spec.submodule_search_locations = [f"{archive}/{path.rpartition('/')[0]}"]
        return spec

    def create_module(self, _: machinery.ModuleSpec) -> None:
        """Python makes the usual kind."""

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        exec(marshal.loads(module.__spec__.loader_state[_HEADER:]), vars(module))


sys.meta_path.insert(-1, _Importer())  # after the built-in modules, and before the search of paths
