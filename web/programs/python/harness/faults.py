"""Turns an exception into a report, and decides whether the program or the page is at fault."""

import errno
import json
import sys
import traceback

PROGRAM = "main.py"
NONE = json.dumps({"kind": "none", "line": 0, "column": 0, "detail": ""})

# Modules of some judges, whose names are close to those of standard modules.
NOT_TYPOS = {"more_itertools", "numba", "numpy", "regex", "ujson"}

# Functions of os and signal that this Python lacks.
LINUX_ONLY = {"alarm", "sched_getaffinity", "setitimer"}


def report(kind, detail="", line=0, column=0):
    return json.dumps({"kind": kind, "line": line, "column": column, "detail": detail[:300]})


def of_compiling(error):
    sys.stderr.write("".join(traceback.format_exception_only(error)))
    sys.stderr.flush()
    if isinstance(error, (RecursionError, MemoryError)):
        return report("stack")
    if isinstance(error, SyntaxError):
        detail = f"{type(error).__name__}: {error.msg}"
        return report("syntax", detail, error.lineno or 0, max(error.offset or 0, 0))
    return report("syntax", summary(error))


def of_running(error, in_thread=False):
    line = last_line(error)
    if isinstance(error, SystemExit):
        return NONE if in_thread else of_exit(error.code, line)
    if wants_too_much_memory(error):
        return report("memory")
    show(error)
    kind, detail = classify(error)
    if kind == "exception" and in_thread:
        kind = "thread"
    return report(kind, detail, line)


def of_exit(status, line):
    if status is not None and not isinstance(status, int):
        sys.__stderr__.write(f"{status}\n")
        status = 1
    if status is None or status % 256 == 0:
        return NONE
    return report("status", str(status % 256), line)


def wants_too_much_memory(error):
    # A 32-bit Python cannot even ask for a list such as [0] * 10**10.
    too_long = isinstance(error, OverflowError) and "index-sized" in str(error)
    return too_long or isinstance(error, MemoryError)


def classify(error):
    text = summary(error)
    if isinstance(error, ModuleNotFoundError) and is_missing_here(error.name or ""):
        return "module", error.name
    if isinstance(error, RecursionError) and "Stack overflow" in text:
        return "stack", ""
    if isinstance(error, OverflowError) and ("C long" in text or "C ssize_t" in text):
        return "bits", ""
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return "system", text
    if isinstance(error, RuntimeError) and "can't start new thread" in text:
        return "system", text
    if isinstance(error, AttributeError) and error.name in LINUX_ONLY:
        return "system", text
    return "exception", text


def is_missing_here(name):
    """Tells whether a judge may have the module, or else the name is just wrong."""
    if name in sys.stdlib_module_names or name in NOT_TYPOS:
        return True
    if name.partition(".")[0] in sys.stdlib_module_names:
        return False
    import difflib

    public = [known for known in sys.stdlib_module_names if not known.startswith("_")]
    return not difflib.get_close_matches(name.lower(), public, cutoff=0.75)


def summary(error):
    name = type(error).__name__
    try:
        text = str(error)
    except Exception:
        text = ""
    return f"{name}: {text}" if text else name


def last_line(error):
    line = 0
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == PROGRAM:
            line = number or line
    return line


def show(error):
    """Prints the traceback without the harness's frames, and only the end of a very long one."""
    first = error.__traceback__
    while first and first.tb_frame.f_code.co_filename != PROGRAM:
        first = first.tb_next
    try:
        lines = traceback.format_exception(type(error), error, first, limit=-30)
        sys.__stderr__.write("".join(lines))
    except (OSError, ValueError):
        pass  # The program has closed standard error.
