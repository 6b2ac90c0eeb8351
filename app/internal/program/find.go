package program

import (
	"context"
	"time"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/stress"
)

// The pace of a search. Somebody is watching, so it waits less than the command.
const (
	hurry        = 15 * time.Second
	shrinkBudget = 15 * time.Second
)

// Find searches for the smallest input on which the program fails. It begins with
// the inputs on which earlier versions failed.
func (t *Trial) Find(ctx context.Context, earlier []string) Report {
	t.report.Search, t.report.Earlier = true, len(earlier)
	return t.conduct(ctx, func(fast Executable) error {
		o := t.options(earlier)
		o.Progress = func(tally stress.Tally) {
			t.report.Tally = tally
			t.reach(Running)
		}
		failure, err := stress.Search(ctx, t.Problem, t.judged(fast), o)
		switch {
		case err != nil:
			return err
		case failure == nil:
			t.checkAll(ctx, earlier)
			return nil
		}
		t.fail(failure)
		if failure.Kind != stress.Timeout {
			t.explain(ctx, fast, failure.Input)
		}
		t.check(ctx, failure.Input)
		return nil
	})
}

func (t *Trial) options(earlier []string) stress.Options {
	return stress.Options{
		Seed:    problem.FreshSeed(),
		First:   earlier,
		Workers: 1,
		Warm:    true,
		Timeout: lastResort,
		Hurry:   hurry,
		Budget:  shrinkBudget,
		Shrunk: func(f stress.Failure) {
			t.report.Failure = &f
			t.reach(Shrinking)
		},
	}
}

func (t *Trial) fail(f *stress.Failure) {
	t.report.Ran, t.report.Outcome, t.report.Failure = true, f.Outcome, f
}

// explain runs the program again, to note where it goes wrong.
func (t *Trial) explain(ctx context.Context, e Executable, input string) {
	if run, err := t.run(ctx, e, input); err == nil {
		t.note(warning(run.Warning))
		if run.End == Crashed {
			t.note(run.Fault)
		}
	}
}
