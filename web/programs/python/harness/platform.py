"""Makes Python in WebAssembly behave like Python on a judge's 64-bit Linux."""

import sys
import threading
import types

from . import faults

# The harness's own frames must not count against the program's recursion limit.
HARNESS_FRAMES = 10
INT_MAX = 2**31 - 1

thread_reports = []  # of the threads that ended with an error
frames_per_call = 1

real_set_limit = sys.setrecursionlimit
real_start = threading.Thread.start


def imitate_judge():
    sys.stdout.reconfigure(line_buffering=False)  # as on a pipe
    sys.argv = [faults.PROGRAM]
    sys.maxsize = 2**63 - 1  # often used for infinity
    sys.setrecursionlimit = set_recursion_limit
    set_recursion_limit(1000)
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = start_thread
    threading.Thread.join = lambda thread, timeout=None: None
    sys.modules["resource"] = resource_module()


def set_recursion_limit(limit):
    real_set_limit(INT_MAX if limit == INT_MAX else limit + HARNESS_FRAMES)  # raises for a bad limit
    real_set_limit(min(limit * frames_per_call + HARNESS_FRAMES, INT_MAX))
    sys.getrecursionlimit = lambda: limit


def start_thread(thread):
    """Runs the thread to its end at once. Contest programs start one only to get a deep stack."""
    if sys._getframe(1).f_globals.get("__name__", "").startswith(("concurrent.", "multiprocessing.")):
        real_start(thread)  # A pool needs real threads; this raises an error that says so.
    try:
        thread.run()
    except BaseException as error:
        report = faults.of_running(error, in_thread=True)
        if report != faults.NONE:
            thread_reports.append(report)


def resource_module():
    """Returns as much of the resource module as it takes to ask for a deep stack."""
    resource = types.ModuleType("resource")
    resource.RLIM_INFINITY = -1
    resource.RLIMIT_DATA, resource.RLIMIT_STACK, resource.RLIMIT_AS = 2, 3, 9
    resource.error = OSError
    resource.getrlimit = lambda kind: (-1, -1)
    resource.setrlimit = lambda kind, limits: None

    def missing(name):
        if name.startswith("__"):
            raise AttributeError(name)
        raise ModuleNotFoundError("No module named 'resource'", name="resource")

    resource.__getattr__ = missing
    return resource


def keep_caches_off_the_stack():
    """Swaps functools.cache and lru_cache for their slower twins, which are written in Python.

    A call from Python to Python uses none of the browser's stack, but a call through C does.
    """
    global frames_per_call
    frames_per_call = 2  # the wrapper and the function
    set_recursion_limit(1000)
    sys.modules["_functools"] = None
    del sys.modules["functools"]
