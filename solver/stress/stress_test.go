package stress_test

import (
	"context"
	"errors"
	"math"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/stress"
)

// A fault may spoil the outcome of a right program for some scores.
type fault func(scores []int32, o *stress.Outcome) error

func search(ctx context.Context, o stress.Options, spoil fault) (*stress.Failure, error) {
	return stress.Search(ctx, awards.Spec().Problem(), func(_ context.Context, text string) (stress.Outcome, error) {
		in, _, err := awards.Parse(text)
		outcome := stress.Outcome{Output: awards.Solve(in).String(), Stderr: "debug text"}
		err = errors.Join(err, spoil(in.Scores, &outcome))
		return outcome, err
	}, o)
}

// from spoils every input of n students or more.
func from(n int, spoil func(*stress.Outcome) error) fault {
	return func(scores []int32, o *stress.Outcome) error {
		if len(scores) < n {
			return nil
		}
		return spoil(o)
	}
}

func crash(o *stress.Outcome) error {
	o.Crash = "exit status 1"
	return nil
}

func TestEachKindIsShrunkAsItself(t *testing.T) {
	for kind, spoil := range map[stress.Kind]func(*stress.Outcome) error{
		stress.WrongAnswer: func(o *stress.Outcome) error { o.Output = strings.ReplaceAll(o.Output, "2", "1"); return nil },
		stress.WrongFormat: func(o *stress.Outcome) error { o.Output += "done"; return nil },
		stress.Flood:       func(o *stress.Outcome) error { o.Flooded = true; return nil },
		stress.Timeout:     func(*stress.Outcome) error { return context.DeadlineExceeded },
	} {
		// A sample of 12 fails first, and the shrinker must not slip into the crash.
		f, err := search(t.Context(), stress.Options{Workers: 1}, func(scores []int32, o *stress.Outcome) error {
			if len(scores) == 7 {
				return crash(o)
			}
			return from(8, spoil)(scores, o)
		})
		if err != nil || f == nil || f.Kind != kind || !f.Minimal || f.Input != "8\n1 1 1 1 1 1 1 1\n" {
			t.Errorf("%s: got %+v, error %v", kind, f, err)
		}
	}
}

func TestTheLimitIsReachedInFewRuns(t *testing.T) {
	f, err := search(t.Context(), stress.Options{Runs: 20, Budget: time.Nanosecond}, from(3000, crash))
	if err != nil || f == nil || f.Kind != stress.Crash || f.Minimal || !strings.HasPrefix(f.Input, "3000\n") {
		t.Errorf("got %+v, error %v", f, err)
	}
}

func TestWorkersDoNotChangeTheFailure(t *testing.T) {
	var found []stress.Failure
	for _, workers := range []int{1, 16} {
		f, err := search(t.Context(), stress.Options{Seed: 5, Workers: workers}, func(scores []int32, o *stress.Outcome) error {
			if scores[0]%50 == 49 {
				return crash(o)
			}
			return nil
		})
		if err != nil || f == nil {
			t.Fatalf("got %v, error %v", f, err)
		}
		found = append(found, *f)
	}
	if found[0] != found[1] {
		t.Errorf("got %+v", found)
	}
}

func TestAPassingHitchIsNoTimeout(t *testing.T) {
	var calls, passed atomic.Int32
	o := stress.Options{Runs: 40, Workers: 1, Passed: func() { passed.Add(1) }}
	f, err := search(t.Context(), o, func([]int32, *stress.Outcome) error {
		if call := calls.Add(1); call == 1 || call == 10 {
			return context.DeadlineExceeded
		}
		return nil
	})
	if f != nil || err != nil || passed.Load() != 40 {
		t.Errorf("got %+v, error %v, after %d runs", f, err, passed.Load())
	}
}

func TestAnInterruptedShrinkKeepsItsFailure(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	f, err := search(ctx, stress.Options{Shrunk: func(stress.Failure) { cancel() }}, from(5, crash))
	if err != nil || f == nil || f.Minimal {
		t.Errorf("got %+v, error %v", f, err)
	}
}

func TestNonsenseIsRefused(t *testing.T) {
	for _, o := range []stress.Options{{Workers: -1}, {Runs: -1}, {Timeout: -1}, {Budget: -1}} {
		if f, err := search(t.Context(), o, from(0, crash)); f != nil || err == nil || !strings.Contains(err.Error(), "below 0") {
			t.Errorf("%+v: got %+v, error %v", o, f, err)
		}
	}
	if _, err := stress.Search(t.Context(), awards.Spec().Problem(), nil, stress.Options{}); err == nil {
		t.Error("no program passes")
	}
	silent := func(context.Context, string) (stress.Outcome, error) { return stress.Outcome{}, nil }
	if _, err := stress.Search(t.Context(), problem.Problem{}, silent, stress.Options{}); err == nil {
		t.Error("a program passes on no problem")
	}
}

func TestTheLargestOptionsWork(t *testing.T) {
	o := stress.Options{Runs: 1, Workers: math.MaxInt, Timeout: math.MaxInt64, Budget: math.MaxInt64}
	f, err := stress.Search(t.Context(), awards.Spec().Problem(), func(ctx context.Context, _ string) (stress.Outcome, error) {
		if ctx.Err() != nil {
			t.Error("a run had no time")
		}
		return stress.Outcome{Crash: "exit status 1"}, nil
	}, o)
	if err != nil || f == nil || f.Kind != stress.Crash {
		t.Errorf("got %+v, error %v", f, err)
	}
}
