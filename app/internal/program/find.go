package program

import (
	"context"
	"time"

	"github.com/podium/podium/solver/judge"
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
	t.report.Search = true
	t.report.Earlier = len(earlier)
	return t.conduct(ctx, func(fast Executable) error {
		o := t.options(earlier)
		o.Progress = func(tally stress.Tally) {
			t.report.Tally = tally
			t.reach(Running)
		}
		failure, err := stress.Search(ctx, t.Problem, t.judged(fast), o)
		if err != nil {
			return err
		}
		if failure != nil {
			t.diagnose(ctx, fast, failure)
		} else {
			t.checkAll(ctx, earlier)
		}
		t.score(ctx, fast)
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

// diagnose reports a failure, and all that can be said of its cause.
func (t *Trial) diagnose(ctx context.Context, fast Executable, f *stress.Failure) {
	t.fail(f)
	if f.Kind != stress.Timeout {
		t.explain(ctx, fast, f.Input)
	}
	if mistake, found := judge.Recognise(ctx, t.Problem, t.judged(fast), f); found {
		t.report.Mistake = &mistake
	}
	t.check(ctx, f.Input)
}

// score runs the fixed tests of podium judge, which may also find what the search
// has missed.
func (t *Trial) score(ctx context.Context, fast Executable) {
	t.reach(Scoring)
	score, err := judge.Run(ctx, t.Problem, t.judged(fast), judge.Options{})
	if err != nil {
		return
	}
	t.report.Score = &score
	if t.report.Failure == nil && score.Failure != nil {
		t.diagnose(ctx, fast, judge.Shrink(ctx, t.Problem, t.judged(fast), score.Failure, shrinkBudget))
	}
}

func (t *Trial) fail(f *stress.Failure) {
	t.report.Ran = true
	t.report.Outcome = f.Outcome
	t.report.Failure = f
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
