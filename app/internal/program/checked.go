package program

import (
	"context"
	"slices"
	"time"

	"github.com/podium/podium/solver/stress"
	"github.com/podium/podium/solver/words"
)

// WebAssembly seldom stops a C or C++ program that steps outside an array. So a
// second, checked build explains each failure, and must confirm each pass. It is
// too slow and too large to be held to the contest's limits.
const (
	checkedRuns  = 400
	checkedHurry = 2 * time.Second
)

// checkedBuild returns the checked build, or nil if there is none.
func (t *Trial) checkedBuild(ctx context.Context) Executable {
	if t.Language == Python || ctx.Err() != nil {
		return nil
	}
	t.reach(Checking)
	build, err := t.build(ctx, t.Language, true)
	if err != nil {
		return nil
	}
	return build.Executable
}

// check runs the checked build on one input.
func (t *Trial) check(ctx context.Context, input string) {
	if f := t.report.Failure; f != nil && (f.RightUpTo > 0 || f.Kind == stress.OutOfMemory) {
		return
	}
	checked := t.checkedBuild(ctx)
	if checked == nil {
		return
	}
	defer checked.Release()
	run, err := t.run(ctx, checked, input)
	if err != nil {
		return
	}
	t.report.Checked = run.End == Exited
	t.note(warning(run.Warning))
	if run.End != Crashed {
		return
	}
	// The checked build's fault replaces those of the fast build, which have no line.
	isVague := func(d Diagnostic) bool { return d.Line == 0 && !d.Warning }
	t.report.Diagnostics = slices.DeleteFunc(slices.Clone(t.report.Diagnostics), isVague)
	t.note(run.Fault)
	if t.report.Failure == nil {
		lucky := words.Say("the output was right only by luck, and on a judge the program may crash or give a wrong answer")
		t.report.Failure = &stress.Failure{Kind: stress.Crash, Said: lucky, Input: input, Outcome: t.report.Outcome}
	}
}

// checkAll searches again, with the checked build.
func (t *Trial) checkAll(ctx context.Context, earlier []string) {
	checked := t.checkedBuild(ctx)
	if checked == nil {
		return
	}
	defer checked.Release()
	o := t.options(earlier)
	o.Runs = checkedRuns
	o.Hurry = checkedHurry
	var doubt *Diagnostic
	program := func(ctx context.Context, input string) (stress.Outcome, error) {
		run, err := t.run(ctx, checked, input)
		if err == nil && run.End != Exited && run.End != Crashed {
			err = errBeyond
		}
		if doubt == nil {
			doubt = run.Warning
		}
		return t.outcomeOf(run), err
	}
	failure, err := stress.Search(ctx, t.Problem, program, o)
	if failure == nil {
		t.report.Checked = err == nil
		t.note(warning(doubt))
		return
	}
	if failure.Kind == stress.Crash {
		failure.Said = words.Say("the program passes the tests only by luck, and on a judge it may crash or give a wrong answer")
	}
	t.fail(failure)
	t.explain(ctx, checked, failure.Input)
}
