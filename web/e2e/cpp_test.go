package e2e

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/podium/podium/solver/stress"
	"github.com/podium/podium/web/internal/chrome"
)

func TestCAndCpp(t *testing.T) {
	// The parts share one tab, because the compiler takes seconds to arrive and start.
	p := open(t, "")
	cppCorpusAgrees(p)
	cppIdiomsAgree(p)
	cppFaultsAreTold(p)
	cppRefusalsAreTrue(p)
	cppBugIsFoundInThePage(p)
}

func readSource(t *testing.T, file string) string {
	t.Helper()
	source, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

// bothCompilers builds a file in the page and with GCC. The function that it returns
// runs both programs, and fails the test unless they print the same.
func (p page) bothCompilers(file string) func(input string) string {
	p.t.Helper()
	language := strings.TrimPrefix(filepath.Ext(file), ".")
	native := filepath.Join(p.t.TempDir(), "program")
	compile := exec.Command("gcc", "-std=gnu17", "-w", "-DONLINE_JUDGE", "-o", native, file)
	if language == "cpp" {
		compile = exec.Command("g++", "-std=gnu++17", "-w", "-DONLINE_JUDGE", "-o", native, file)
	}
	compile.Stderr = os.Stderr
	if err := compile.Start(); err != nil {
		p.t.Fatalf("these tests need gcc and g++: %v", err)
	}
	built := p.buildCpp(language, readSource(p.t, file), false)
	if err := compile.Wait(); err != nil || !strings.HasPrefix(built, "built") {
		p.t.Fatalf("%s:\nthe page: %s\nGCC: %v", file, built, err)
	}

	return func(input string) string {
		// A judge gives a large stack. macOS allows less, and is given all that it allows.
		run := exec.Command("sh", "-c", `ulimit -s 262144 || ulimit -s hard; exec "$0"`, native)
		run.Stdin = strings.NewReader(input)
		want, err := run.Output()
		got := p.runCpp(input, time.Minute)
		if err != nil || got.End != "exit" || got.Output != string(want) {
			p.t.Errorf("%s on %.200q:\nthe page: %s %s %.900q\nGCC: %v %.900q", file, input, got.End, got.Remark, got.Output, err, want)
		}
		return got.Output
	}
}

// cppCorpusAgrees searches for each program's failure. Every run is made in both
// places, so the page and the command take the same steps.
func cppCorpusAgrees(p page) {
	files, err := filepath.Glob("testdata/programs/*/*.c*")
	if err != nil || len(files) == 0 {
		p.t.Fatalf("there are no programs: %v", err)
	}
	for _, file := range files {
		right := strings.HasPrefix(readSource(p.t, file), "// Right.")
		options := stress.Options{Seed: 1, Runs: 300, Workers: 1, Warm: true, Timeout: 2 * time.Minute, Budget: 10 * time.Minute}
		if right {
			options.Runs = 12
		}
		run := p.bothCompilers(file)
		program := func(_ context.Context, input string) (stress.Outcome, error) {
			return stress.Outcome{Output: run(input)}, nil
		}
		failure, err := stress.Search(p.t.Context(), find(p.t, filepath.Base(filepath.Dir(file))), program, options)
		if err != nil || right != (failure == nil) {
			p.t.Errorf("%s: got the failure %+v and the error %v", file, failure, err)
		}
	}
}

func cppIdiomsAgree(p page) {
	run := p.bothCompilers("testdata/programs/idioms.cpp")
	numbers := "2147483647 2147483648 -2147483649 +7 -9223372036854775808 99999999999999999999 -1 4294967296 12 40000"
	for _, input := range []string{"s1f\ntwo words\n" + numbers + " -", "s0\n\n" + numbers + " \n", "unsynchronised"} {
		run(input)
	}
}

// cppFaultsAreTold checks each case of one program against the comment on its line.
func cppFaultsAreTold(p page) {
	source := readSource(p.t, "testdata/programs/faults.cpp")
	if got := p.buildCpp("cpp", source, true); got != "built" {
		p.t.Fatalf("faults.cpp is %s", got)
	}
	cases := 0
	pattern := regexp.MustCompile(`case (\d+):.* // (\w+)( without a line)?: ?(.*)`)
	for index, line := range strings.Split(source, "\n") {
		match := pattern.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		cases++
		input, end, placed, remark := match[1], match[2], match[3] == "", match[4]
		limit := time.Minute
		if end == "time" {
			limit = 100 * time.Millisecond
		}
		got := p.runCpp(input, limit)
		place, text, _ := strings.Cut(got.Remark, ": ")
		if got.End != end || text != remark || (placed && remark != "" && place != strconv.Itoa(index+1)) {
			p.t.Errorf("line %d: %s\ngot %s %s", index+1, line, got.End, got.Remark)
		}
	}
	if want := strings.Count(source, "    case "); cases != want {
		p.t.Errorf("%d of %d cases have a comment", cases, want)
	}
}

func cppRefusalsAreTrue(p page) {
	for _, c := range []struct{ language, source, want string }{
		{"cpp", "int main() {\n  return x;\n}", "invalid 2: use of undeclared identifier 'x'"},
		{"cpp", "#include <set>\nstruct P {};\nint main() { std::set<P>().insert(P()); }", "invalid 3: no matching function"},
		{"cpp", "int main() {\n  print(1);\n}", "invalid 2: use of undeclared identifier 'print'"},
		{"cpp", "\n#include <iostrem>", "invalid 2: 'iostrem' file not found"},
		{"cpp", "#include <ext/rope>\n__gnu_cxx::crope text;", "unsupported 2: the page's compiler does not have crope"},
		{"cpp", "#include <atcoder/all>", "unsupported 1: the page's compiler does not have atcoder/all"},
		{"c", "int solve(void);\nint main() { return solve(); }", "invalid 1: solve is used, but never defined"},
		{"c", "int x;", "invalid 0: the program has no main function"},
		{"c", "long long a; // long\nlong b;\nint main() {}", "built 2: long has 32 bits here"},
	} {
		if got := p.buildCpp(c.language, c.source, false); !strings.HasPrefix(got, c.want) {
			p.t.Errorf("%s\ngot %s\nwant %s", c.source, got, c.want)
		}
	}

	p.buildCpp("cpp", `#include <iostream>
		typedef unsigned long long ulong;
		char word[9] = ">";
		int size, data;
		using namespace std;
		int main() { cin >> (word + 1) >> size; printf("%s %I64d", word, ulong(size + data) << 40); }`, false)
	if got := p.runCpp("one 1", time.Minute); got.Output != ">one 1099511627776" {
		p.t.Errorf("a program for an older judge on Windows gives %+v", got)
	}
	p.buildCpp("cpp", "int main() { try { throw 1; } catch (int) {} }", false)
	if got := p.runCpp("", time.Minute); got.End != "unsupported" {
		p.t.Errorf("an exception that a judge would catch gives %+v", got)
	}
}

// cppBugIsFoundInThePage gives the page a program whose only fault does not trap.
func cppBugIsFoundInThePage(p page) {
	source := readSource(p.t, "testdata/programs/two-of-three/old.c")
	p.Press("Two Out of Three")
	p.Wait(`document.body.textContent.includes("1894B")`)
	p.Drop("#input", p.file("main.c", strings.Replace(source, "seen[101]", "seen[100]", 1)))
	p.Click("#find")
	p.Wait(`$("#report").dataset.status === "failed"`)
	p.has("#report", "outside")
	p.has("#report", "ine 16")
}

// A cppRun is the contract's Run, with its fault or warning as text after its line.
type cppRun struct{ End, Output, Remark string }

const cppRemark = `(d => d ? d.line + ": " + d.message.args.reduce((text, arg) => text.replace("%%s", () => arg), d.message.format) : "")`

// buildCpp returns the build's status and diagnostics.
func (p page) buildCpp(language, source string, checked bool) string {
	p.t.Helper()
	return chrome.Eval[string](p.Tab, `(async (language, source, checked) => {
		window.built?.program?.release()
		const runner = await podiumPrograms.runner()
		window.built = await runner.build({language, source, checked, memoryLimit: 256 << 20})
		return [built.status, ...built.diagnostics.map(`+cppRemark+`)].join(" ")
	})(%s, %s, %s === "true")`, language, source, strconv.FormatBool(checked))
}

// runCpp runs what was last built.
func (p page) runCpp(input string, limit time.Duration) cppRun {
	p.t.Helper()
	return chrome.Eval[cppRun](p.Tab, `(async (text, timeLimit) => {
		const run = await built.program.run({input: new TextEncoder().encode(text), timeLimit, outputLimit: 2 << 20})
		return {End: run.end, Output: new TextDecoder().decode(run.output), Remark: `+cppRemark+`(run.fault ?? run.warning)}
	})(%s, +%s)`, input, fmt.Sprint(limit.Milliseconds()))
}
