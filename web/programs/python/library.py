"""Joins the standard library and the harness into /pack/library.zip. pack.js runs this.

Compiling modules takes most of Python's start, so the usual ones are stored compiled. The
archive is not compressed, because gzip does better on the whole than zip does on each file.
"""

import importlib.util
import marshal
import pathlib
import zipfile

COMPILED = set("""
    __future__ _ast_unparse _colorize _compat_pickle _opcode_metadata _podium _py_warnings _pylong
    _pyodide _weakrefset annotationlib ast base64 bisect codeop collections contextlib contextvars
    copy copyreg dataclasses datetime decimal difflib dis enum fileinput fnmatch fractions functools
    glob graphlib hashlib heapq importlib inspect json keyword linecache locale numbers opcode
    operator pathlib pprint queue random re reprlib signal statistics string struct textwrap
    threading token tokenize traceback types typing warnings weakref
    encodings/__init__ encodings/aliases encodings/ascii encodings/utf_8 encodings/utf_8_sig
""".split())

UNCHECKED_HASH = (1).to_bytes(4, "little")  # a .pyc flag: do not compare with the source


def sources():
    with zipfile.ZipFile("/pack/stdlib.zip") as stdlib:
        for name in stdlib.namelist():
            yield name, stdlib.read(name)
    for path in pathlib.Path("/pack/_podium").iterdir():
        yield f"_podium/{path.name}", path.read_bytes()


def is_compiled(name):
    module = name.removesuffix(".py")
    return name.endswith(".py") and (module in COMPILED or module.partition("/")[0] in COMPILED)


def compiled(name, source):
    code = compile(source, f"/lib/{name}", "exec", dont_inherit=True, optimize=2)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


with zipfile.ZipFile("/pack/library.zip", "w") as library:
    for name, source in sorted(sources()):
        if is_compiled(name):
            library.writestr(zipfile.ZipInfo(name + "c"), compiled(name, source))
        else:
            library.writestr(zipfile.ZipInfo(name), source)
