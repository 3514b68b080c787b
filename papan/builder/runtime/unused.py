"""What the patch "cut-modules" takes out of Pyodide's wasm, unless the games import it."""

MODULES = frozenset(
    """
    _ctypes _lsprof _remote_debugging mmap termios
    _bz2 _lzma _zstd
    _blake2 _hmac _md5 _sha1 _sha3
    _csv _elementtree _pickle _queue _sqlite3 _zoneinfo pyexpat
    _decimal _statistics cmath
    _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _multibytecodec
    _testbuffer _testcapi _testclinic _testclinic_limited _testinternalcapi _testlimitedcapi
    _xxtestfuzz xxsubtype
    """.split()  # noqa: SIM905
)

# The C library that goes with a module, by how the names of its exports begin.
LIBRARIES = {
    "_bz2": "BZ2_",
    "_lzma": "lzma_",
    "_sqlite3": "sqlite3_",
    "_zstd": "ZSTD|ZDICT_|FSE_|HUF_|HIST_|COVER_|POOL_|ERR_",
}
