package source

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// TestMain lets the test binary stand in for a compiler.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "stand-in" {
		os.Exit(standIn(os.Args[2:]))
	}
	os.Exit(m.Run())
}

// standIn does what the source in its folder asks for, and notes its arguments.
func standIn(args []string) int {
	files, _ := filepath.Glob("*.*")
	text, _ := os.ReadFile(files[0])
	switch string(text) {
	case "hang":
		time.Sleep(time.Hour)
	case "flood":
		for {
			fmt.Print(strings.Repeat("error\n", 10_000))
		}
	case "refuse":
		fmt.Fprintf(os.Stderr, "%s:1: \x1b[2Jno\n", files[0])
		return 1
	}
	if args[0] == "broken" || os.WriteFile("call", []byte(strings.Join(args, " ")), 0o600) != nil {
		return 1
	}
	return 0
}

// useStandIn overrides a tool with a command of several words.
func useStandIn(t *testing.T, variable, word string) {
	t.Setenv("PATH", filepath.Dir(os.Args[0])+string(os.PathListSeparator)+os.Getenv("PATH"))
	t.Setenv(variable, filepath.Base(os.Args[0])+" stand-in "+word)
}

// write makes a source file, and checks in the end that no build has left anything.
func write(t *testing.T, name, text string) string {
	path, temporary := filepath.Join(t.TempDir(), name), t.TempDir()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TMPDIR", temporary)
	t.Cleanup(func() {
		if left, _ := filepath.Glob(filepath.Join(temporary, "podium-*")); len(left) > 0 {
			t.Errorf("left behind: %v", left)
		}
	})
	return path
}

func TestCommandLines(t *testing.T) {
	t.Setenv("CXXFLAGS", "-std=c++17 -DX")
	for _, variable := range []string{"CC", "CXX", "PYTHON", "JAVAC", "JAVA", "GO", "RUSTC", "NODE"} {
		useStandIn(t, variable, variable)
	}
	const text = "package a; public class B { static void main() {} }"
	for _, c := range []struct{ name, link, compile, run string }{
		{"a.c", "c", "CC -std=gnu17 -O2 -w -DONLINE_JUDGE", "program"},
		{"a.C", "cpp", "CXX -std=gnu++20 -O2 -w -DONLINE_JUDGE", "program"},
		{"A.CPP", "cpp", "-std=c++17 -DX -o", "program"},
		{"random.py", "python", "PYTHON -m py_compile main.py", "main.py"},
		{"a (1).java", "", "-d . B.java", "JAVA -Xmx256m"},
		{"a_test.go", "", "GO build", "program"},
		{"a b.rs", "", "RUSTC --edition=2021 -O -Awarnings --cfg=ONLINE_JUDGE", "program"},
		{"a.mjs", "", "NODE --check main.mjs", "main.mjs"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p, err := Build(t.Context(), write(t, c.name, "\ufeff"+text), 256<<20)
			if err != nil {
				t.Fatal(err)
			}
			defer p.Close()
			call, _ := os.ReadFile(filepath.Join(p.Dir, "call"))
			if !strings.Contains(string(call), c.compile) || !strings.Contains(strings.Join(p.Args, " "), c.run) || p.Language != c.link || p.Text != text {
				t.Errorf("compiled with %q to %+v, want %+v", call, p, c)
			}
		})
	}
}

func TestGoOutsideAModule(t *testing.T) {
	const text = "//go:build ONLINE_JUDGE\npackage main\nfunc main() { for i := range 3 { print(i) } }"
	p, err := Build(t.Context(), write(t, "-o $x 'é'_test.go", text), 256<<20)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	if output, err := exec.Command(p.Args[0], p.Args[1:]...).CombinedOutput(); string(output) != "012" {
		t.Errorf("the program printed %q (%v), want 012", output, err)
	}
}

func TestCompileErrors(t *testing.T) {
	useStandIn(t, "CXX", "CXX")
	for text, want := range map[string]string{
		"refuse":                           "mine.cpp:1: \ufffd[2Jno",
		"flood":                            "printed without end",
		strings.Repeat(" ", largestFile+1): "larger than 4 MB",
	} {
		_, err := Build(t.Context(), write(t, "mine.cpp", text), 256<<20)
		var refused *CompileError
		if !errors.As(err, &refused) || !strings.Contains(refused.Output, want) || len(refused.Output) > 2*shownOutput {
			t.Errorf("got %v, want a short compile error with %q", err, want)
		}
	}
}

func TestCompilerThatHangs(t *testing.T) {
	useStandIn(t, "CXX", "CXX")
	path := write(t, "mine.cpp", "hang")
	_, err := builder{patience: 100 * time.Millisecond}.buildFile(t.Context(), path)
	if err == nil || !strings.Contains(err.Error(), "still running after 100ms") {
		t.Errorf("got %v, want the compiler stopped", err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if _, err := Build(ctx, path, 256<<20); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestTheFileIsNotBlamedForItsTools(t *testing.T) {
	useStandIn(t, "CXX", "broken")
	useStandIn(t, "JAVAC", "JAVAC")
	t.Setenv("RUSTC", "no-such-rustc")
	t.Setenv("JAVA", "no-such-java")
	for name, want := range map[string]string{
		"a.cpp":  "fails even on an empty C++ program",
		"a.rs":   `Rust needs "no-such-rustc", which was not found; install it, or set RUSTC`,
		"a.java": "set JAVA to",
	} {
		_, err := Build(t.Context(), write(t, name, ""), 256<<20)
		var tool *ToolError
		if !errors.As(err, &tool) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a tool error with %q", name, err, want)
		}
	}
}

func TestKnown(t *testing.T) {
	for path, want := range map[string]bool{"a.cc": true, "b/A.PY": true, "a.out": false, "cpp": false, "a.cpp/b": false} {
		if Known(path) != want {
			t.Errorf("Known(%q) is not %v", path, want)
		}
	}
}
