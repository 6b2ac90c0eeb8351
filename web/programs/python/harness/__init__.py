"""Compiles and runs the user's main.py as the python command would.

The interpreter's memory is put back after each run, so nothing here cleans up. Each function that
the worker calls returns a report in JSON: see Report in protocol.ts.
"""

import atexit
import gc
import opcode
import sys
import types

from . import faults, platform

# Importing these does something, so they must wait until the program asks.
NOT_PRELOADED = {"__hello__", "__phello__", "antigravity", "this"}

code = None  # the compiled program


def prepare():
    """Does, once, all that each run would do alike."""
    global code
    try:
        with open(faults.PROGRAM, "rb") as file:
            code = compile(file.read(), faults.PROGRAM, "exec", dont_inherit=True)
    except Exception as error:
        return faults.of_compiling(error)
    for name in imports(code):
        preload(name)
    platform.imitate_judge()
    gc.collect()
    gc.freeze()  # so that the collection at the end of a run sees only the program's objects
    return faults.NONE


def imports(code):
    """Yields the names that the code or its functions import."""
    argument = 0
    for operation, byte in zip(code.co_code[::2], code.co_code[1::2]):
        argument = argument * 256 + byte
        if operation == opcode.opmap["IMPORT_NAME"]:
            yield code.co_names[argument]
        if operation != opcode.EXTENDED_ARG:
            argument = 0
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from imports(constant)


def preload(name):
    package = name.partition(".")[0]
    if package in sys.stdlib_module_names and package not in NOT_PRELOADED:
        try:
            __import__(name)
        except Exception:
            pass  # The program meets the same error, if it ever comes to that import.


def run():
    """Runs the program and its exit functions. The worker calls close next."""
    if "random" in sys.modules:
        sys.modules["random"].seed()
    report = run_main()
    atexit._run_exitfuncs()
    try:
        flush()
    except Exception as error:
        if report == faults.NONE:
            report = faults.of_running(error)
    return report


def run_deep():
    """Runs a program for which the browser's stack was too small."""
    platform.keep_caches_off_the_stack()
    return run()


def run_main():
    main = types.ModuleType("__main__")
    main.__file__ = faults.PROGRAM
    main.__builtins__ = sys.modules["builtins"]
    sys.modules["__main__"] = main
    try:
        exec(code, vars(main))
    except BaseException as error:
        return faults.of_running(error)
    return platform.thread_reports[0] if platform.thread_reports else faults.NONE


def close():
    """Drops the program's variables, which closes, and so flushes, the files that it left open."""
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    sys.modules.pop("__main__", None)
    gc.collect()
    try:
        flush()
    except OSError:
        pass  # One of those files has closed the descriptor.
    return faults.NONE


def flush():
    for stream in sys.stdout, sys.stderr:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
