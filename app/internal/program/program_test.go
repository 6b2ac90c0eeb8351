package program

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/stress"
)

func TestGuess(t *testing.T) {
	for text, want := range map[string]Language{
		"#include<bits/stdc++.h>\nmain(){}":                 CPP,
		"#include <stdio.h>\n#include <vector>\nint main()": CPP,
		" # include <stdio.h>\nint main(void) {}":           C,
		"import sys\nx = 1":                                 Python,
		"a=[*open(0)]":                                      Python,
		"import java.util.*;\nSystem.out.print(1);":         "",
		"Input (first line)\n4\n1 2 3 4\nOutput\n3 3 2 1":   "",
		"# test 1\n4\n1 2 3 4":                              "",
	} {
		if got := Guess(text); got != want {
			t.Errorf("%q is taken for %q, want %q", text, got, want)
		}
	}
}

func TestEveryStarterIsInItsLanguage(t *testing.T) {
	for _, p := range solver.Problems() {
		for _, l := range Languages() {
			if got := Guess(Starter(p.ID, l)); got != l {
				t.Errorf("the starter for %s in %s is taken for %q", p.ID, l, got)
			}
		}
	}
}

// A script is a runner whose programs solve Awards, and may then spoil the run.
type script struct {
	spoil   func(n int, checked bool, r *Run)
	loadErr error
	only    Language // if the source builds in just one
	checked bool
}

func (s script) Load(context.Context, Language, func(int, int)) error { return s.loadErr }
func (script) Release()                                               {}

func (s script) Build(_ context.Context, r BuildRequest) (Build, error) {
	if s.only != "" && s.only != r.Language {
		return Build{Diagnostics: []Diagnostic{{Line: 2, Format: "a slip"}}}, nil
	}
	s.checked = r.Checked
	return Build{Executable: s}, nil
}

func (s script) Run(_ context.Context, input string, _ time.Duration, _ int) (Run, error) {
	in, _, err := awards.Parse(input)
	run := Run{End: Exited, Output: awards.Solve(in).String(), Time: time.Duration(len(in.Scores)) * time.Millisecond}
	if s.spoil != nil {
		s.spoil(len(in.Scores), s.checked, &run)
	}
	return run, err
}

func from(least int, end End) func(int, bool, *Run) {
	return func(n int, _ bool, r *Run) {
		if n >= least {
			r.End, r.Fault = end, &Diagnostic{Line: 7, Format: "a fault"}
		}
	}
}

func TestEachEndHasItsOwnVerdict(t *testing.T) {
	overflow := &Diagnostic{Line: 9, Format: "an overflow"}
	for name, c := range map[string]struct {
		runner script
		stage  Stage
		kind   stress.Kind
		input  string // its start
		line   int    // of the first diagnostic
	}{
		"right":               {script{}, Passed, "", "", 0},
		"C++ that looks as C": {script{only: CPP}, Passed, "", "", 0},
		"a compile error":     {script{only: Python}, Invalid, "", "", 2},
		"a cut download":      {script{loadErr: errors.New("cut")}, NotLoaded, "", "", 0},
		"a crash":             {script{spoil: from(5, Crashed)}, Failed, stress.Crash, "5\n", 7},
		"a flood":             {script{spoil: from(5, Flooded)}, Failed, stress.Flood, "5\n", 0},
		"a memory hog":        {script{spoil: from(5, OutOfMemory)}, Failed, stress.OutOfMemory, "5\n", 0},
		"slow":                {script{spoil: from(1000, OutOfTime)}, Failed, stress.Timeout, "1", 0},
		"the page's stack":    {script{spoil: from(1000, Unsupported)}, Beyond, "", "", 7},
		"a bad index that does not trap": {script{spoil: func(n int, checked bool, r *Run) {
			if checked {
				from(61, Crashed)(n, checked, r)
			}
		}}, Failed, stress.Crash, "61\n", 7},
		"an overflow that explains": {script{spoil: func(_ int, checked bool, r *Run) {
			r.Output = strings.ReplaceAll(r.Output, "2", "1")
			if checked {
				r.Warning = overflow
			}
		}}, Failed, stress.WrongAnswer, "3\n", 9},
	} {
		trial := Trial{Runner: c.runner, Problem: awards.Spec().Problem(), Language: C, Guessed: true, Progress: func(Report) {}}
		r := trial.Find(t.Context(), nil)
		var failure stress.Failure
		if r.Failure != nil {
			failure = *r.Failure
		}
		line := 0
		if len(r.Diagnostics) > 0 {
			line = r.Diagnostics[0].Line
		}
		if r.Stage != c.stage || failure.Kind != c.kind || !strings.HasPrefix(failure.Input, c.input) || line != c.line {
			t.Errorf("%s: stage %d, %q on %.20q, line %d", name, r.Stage, failure.Kind, failure.Input, line)
		}
	}
}
