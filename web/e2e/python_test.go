package e2e

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/podium/podium/solver/stress"
	"github.com/podium/podium/web/internal/chrome"
)

const (
	pythonMemory = 64 << 20
	unhurried    = time.Minute // a time limit that no test is meant to reach
)

func pythonOutputLimit(input string) int { return 64<<10 + 8*len(input) }

// A pythonRun is the contract's Run, with its diagnostics as text.
type pythonRun struct {
	End, Output, Stderr string
	Remark              string // the fault or the warning, after its line
	Memory              int
}

// pythonHelpers gives the page functions over the runner.
const pythonHelpers = `Object.assign(window, {
	remark: d => d ? d.line + ": " + d.message.args.reduce((text, arg) => text.replace("%%s", () => arg), d.message.format) : "",
	async buildPython(source, memoryLimit) {
		const runner = await podiumPrograms.runner()
		window.built = await runner.build({language: "python", source, checked: false, memoryLimit})
		return [built.status, ...built.diagnostics.map(remark)].join(" ")
	},
	async runPython(input, timeLimit, outputLimit) {
		const run = await built.program.run({input: new TextEncoder().encode(input), timeLimit, outputLimit})
		return {End: run.end, Output: new TextDecoder().decode(run.output), Stderr: run.stderr,
			Remark: remark(run.fault ?? run.warning), Memory: run.memory}
	},
})`

// tryBuildPython returns the build's status and diagnostics.
func (p page) tryBuildPython(source string) string {
	p.t.Helper()
	p.Do(pythonHelpers)
	return chrome.Eval[string](p.Tab, `buildPython(%s, +%s)`, source, strconv.Itoa(pythonMemory))
}

func (p page) buildPython(source string) {
	p.t.Helper()
	if got := p.tryBuildPython(source); got != "built" {
		p.t.Fatalf("%s\nis %s", source, got)
	}
}

// runPython runs what was last built.
func (p page) runPython(input string, limit time.Duration) pythonRun {
	p.t.Helper()
	return chrome.Eval[pythonRun](p.Tab, `runPython(%s, +%s, +%s)`, input, fmt.Sprint(limit.Milliseconds()), strconv.Itoa(pythonOutputLimit(input)))
}

// A nativePython is the path of the machine's own interpreter.
type nativePython string

// findPython looks behind python3, which may be a script that is slow to start.
func findPython(t *testing.T) nativePython {
	path, err := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output()
	if err != nil {
		t.Fatalf("this test needs python3: %v", err)
	}
	return nativePython(bytes.TrimSpace(path))
}

func (python nativePython) run(ctx context.Context, file, inputFile string, outputLimit int) (pythonRun, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	stdin, err := os.Open(inputFile)
	if err != nil {
		return pythonRun{}, err
	}
	defer stdin.Close()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, string(python), "-I", file)
	cmd.Stdin, cmd.Stderr = stdin, &stderr
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return pythonRun{}, err
	}
	if err := cmd.Start(); err != nil {
		return pythonRun{}, err
	}
	output, err := io.ReadAll(io.LimitReader(stdout, int64(outputLimit)+1))
	if err != nil {
		return pythonRun{}, err
	}
	if len(output) > outputLimit {
		stop()
		_ = cmd.Wait() // it was killed
		return pythonRun{End: "flood", Output: string(output[:outputLimit])}, nil
	}
	err = cmd.Wait()
	run := pythonRun{End: "exit", Output: string(output), Stderr: stderr.String()}
	if exit := new(exec.ExitError); errors.As(err, &exit) {
		run.End, err = "crash", nil
	}
	return run, err
}

// bothPythons runs the built program in the page and its file natively, and fails
// the test unless they do the same.
func (p page) bothPythons(python nativePython, file, input string) pythonRun {
	p.t.Helper()
	native, err := python.run(p.t.Context(), file, p.file("input", input), pythonOutputLimit(input))
	if err != nil {
		p.t.Fatal(err)
	}
	got := p.runPython(input, unhurried)
	if got.End != native.End || got.Output != native.Output {
		p.t.Errorf("%s on %.200q:\nthe page: %s %.200q %s\n%s\npython3: %s %.200q\n%s",
			file, input, got.End, got.Output, got.Remark, got.Stderr, native.End, native.Output, native.Stderr)
	}
	return got
}

func TestPython(t *testing.T) {
	python := findPython(t)
	// The parts share one tab, because Python takes seconds to arrive and start.
	p := open(t, "")
	pythonCorpusAgrees(p, python)
	pythonIdiomsAgree(p, python)
	pythonEndsAreTrue(p)
	pythonKeepsNoState(p)
	pythonIsStoppedInTime(p)
}

// pythonCorpusAgrees searches for each program's failure. Every run of the search
// is made in both places, so the page and the command take the same steps.
func pythonCorpusAgrees(p page, python nativePython) {
	files, err := filepath.Glob("testdata/programs/*/*.py")
	if err != nil || len(files) == 0 {
		p.t.Fatalf("there are no programs: %v", err)
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			p.t.Fatal(err)
		}
		heading, _, _ := strings.Cut(string(source), "\n")
		want := strings.TrimPrefix(heading, "# expect: ")
		options := stress.Options{Seed: 1, Runs: 500, Workers: 1, Warm: true, Timeout: 2 * unhurried, Budget: 10 * unhurried}
		if want == "pass" {
			options.Runs = 20
		}

		p.buildPython(string(source))
		program := func(_ context.Context, input string) (stress.Outcome, error) {
			run := p.bothPythons(python, file, input)
			outcome := stress.Outcome{Output: run.Output, Flooded: run.End == "flood"}
			if run.End == "crash" {
				outcome.Crash = run.Remark
			}
			return outcome, nil
		}
		failure, err := stress.Search(p.t.Context(), find(p.t, filepath.Base(filepath.Dir(file))), program, options)
		switch {
		case err != nil:
			p.t.Errorf("%s: %v", file, err)
		case failure == nil && want != "pass":
			p.t.Errorf("%s passes, want %s", file, want)
		case failure != nil && string(failure.Kind) != want:
			p.t.Errorf("%s: got %s (%s), want %s, on\n%.300s", file, failure.Kind, failure.Reason, want, failure.Input)
		}
	}
}

func pythonIdiomsAgree(p page, python nativePython) {
	for _, source := range []string{
		"print(input(), input())",
		"import sys\nfor line in sys.stdin: print(line.split())",
		"import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())",
		"print(open('/dev/stdin').read(), file=open('/dev/stdout', 'w'))",
		"import fileinput\nprint(list(fileinput.input()))",
		"import os\nprint('second')\nos.write(1, b'first')",
		"import os\nprint('kept', flush=True)\nprint('lost')\nos._exit(0)",
		"import sys\nprint(1)\nsys.stdout.close()",
		"import sys\nsys.stdout = open(1, 'w', 1 << 16)\nprint(1)\nexit(0)",
		"class Out:\n def __del__(self): print('last')\nout = Out()",
		"import sys\nprint(1)\nsys.exit('why')",
		"import __main__, sys\nx = 5\nprint(__name__, __main__.x, len(sys.argv), sys.maxsize, sys.stdin.isatty())",
		"import os\nprint(os.path.exists('input.txt'))",
		"import resource\nresource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK))",
		"try: import no_such_module\nexcept ImportError: print('fine')",
		"def f(n): return n and f(n - 1) + 1\nprint(f(990))",
		"def f(n): return n and f(n - 1) + 1\nprint(f(1100))",
		"a = None\nfor i in range(100000): a = (a, i)\nprint(a[1])",
		"import random\nrandom.seed(7)\nprint(random.getrandbits(64), random.random())",
		"from decimal import Decimal\nfrom fractions import Fraction\nprint(Decimal(1) / 3, Fraction(2, 6), 10**30, 'é')",
		"\ufeffprint(1)\r\nprint(2)\r\n",
	} {
		p.buildPython(source)
		p.bothPythons(python, p.file("main.py", source), "3\n1 2 3\n")
	}
}

func pythonEndsAreTrue(p page) {
	const deep = "import functools, sys\nsys.setrecursionlimit(10**6)\n"
	for _, c := range []struct{ source, end, remark, output string }{
		{"def f(a):\n return a[5]\nf([])", "crash", "2: the program stopped with IndexError: list index out of range", ""},
		{"print(1)\nexit(3)", "crash", "2: the program ended with exit code 3", "1\n"},
		{"import colections", "crash", "1: the program stopped with ModuleNotFoundError", ""},
		{"import os.paths", "crash", "1: the program stopped with ModuleNotFoundError", ""},
		{"import threading\nthreading.Thread(target=lambda: 1 / 0).start()", "exit", "2: a thread stopped with ZeroDivisionError", ""},
		{"\nimport numpy as np", "unsupported", "2: this page does not have the module numpy", ""},
		{"from sortedcontainers import SortedList", "unsupported", "1: this page does not have the module sortedcontainers", ""},
		{"import array\narray.array('l', [10**12])", "unsupported", "2: this number needs a 64-bit Python", ""},
		{"import os\nos.fork()", "unsupported", "2: this page has no network, processes", ""},
		{"import signal\nsignal.alarm(1)", "unsupported", "2: this page has no network, processes", ""},
		{deep + "def f(n): return n and max(f(n - 1) for _ in 'x')\nf(10**5)", "unsupported", "0: the calls go deeper", ""},
		{deep + "def f(n): return n and f(n - 1) + 1\nprint(f(200000))", "exit", "", "200000\n"},
		{deep + "@functools.cache\ndef f(n): return n and f(n - 1) + 1\nprint(f(50000))", "exit", "", "50000\n"},
		{"a = bytearray(50 << 20)", "exit", "", ""},
		{"a = bytearray(70 << 20)", "memory", "", ""},
		{"a = [0] * 10**10", "memory", "", ""},
		{"a = []\nwhile True:\n try: a.append([0] * 9999)\n except MemoryError: pass", "memory", "", ""},
	} {
		p.buildPython(c.source)
		got := p.runPython("", unhurried)
		if got.End != c.end || got.Output != c.output || !strings.HasPrefix(got.Remark, c.remark) {
			p.t.Errorf("%s\ngot %+v\nwant %s %q %q", c.source, got, c.end, c.remark, c.output)
		}
	}

	p.buildPython("def f():\n    1 / 0\nf()")
	traceback := p.runPython("", unhurried).Stderr
	if strings.Count(traceback, "File") != 2 || !strings.Contains(traceback, "\"main.py\", line 2, in f\n    1 / 0") {
		p.t.Errorf("the traceback should have the user's two lines and no others:\n%s", traceback)
	}
	want := "invalid 2: this is not valid Python (SyntaxError: expected ':')"
	if got := p.tryBuildPython("x = 1\nif x\n  pass"); got != want {
		p.t.Errorf("got %q, want %q", got, want)
	}
}

func pythonKeepsNoState(p page) {
	p.buildPython(`
import builtins, math, os, random, sys
print(random.random())
print(math.pi, hasattr(builtins, "mark"), sys.getrecursionlimit(), "csv" in sys.modules, os.environ.get("MARK"))
print(os.getcwd(), os.listdir("."), os.listdir("/tmp"), os.listdir("/lib"), os.open("/dev/null", os.O_RDONLY), input(), flush=True)
math.pi = builtins.mark = 3
os.environ["MARK"] = "set"
sys.setrecursionlimit(5000)
__import__("csv")
for name in "mark", "/tmp/mark":
    open(name, "w").write("mark")
os.remove("/lib/python314.zip")
os.chdir("/tmp")
os.close(0)
random.seed(1)
hoard = [bytes(1000) for _ in range(20000)]
print("never flushed", end="")
os._exit(0)`)
	first := p.runPython("one\ntwo\n", unhurried)
	firstRandom, want, _ := strings.Cut(first.Output, "\n")
	if first.End != "exit" || !strings.HasPrefix(want, "3.141592653589793 False 1000 False None") {
		p.t.Fatalf("the first run: %+v", first)
	}
	// Together the runs take far more memory than the limit, so a leak would show.
	for range 20 {
		run := p.runPython("one\ntwo\n", unhurried)
		random, got, _ := strings.Cut(run.Output, "\n")
		if got != want || random == firstRandom || run.Memory != first.Memory {
			p.t.Fatalf("a later run: %+v\nthe first: %+v", run, first)
		}
	}
}

func pythonIsStoppedInTime(p page) {
	p.buildPython(`
how = input()
if how == "in C":
    sum(range(10**15))
while how == "in Python":
    try:
        while True: pass
    except BaseException: pass
print(how)`)
	for _, how := range []string{"in Python", "in C"} {
		if got := p.runPython(how, 100*time.Millisecond); got.End != "time" {
			p.t.Errorf("an endless loop %s: %+v", how, got)
		}
		if got := p.runPython("next", unhurried); got.End != "exit" || got.Output != "next\n" {
			p.t.Errorf("the run after an endless loop %s: %+v", how, got)
		}
	}
}
