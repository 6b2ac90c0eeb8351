package stress_test

import (
	"slices"
	"testing"
	"time"

	"github.com/podium/podium/solver/stress"
)

// taking makes a program report a time, and holds it to one second.
func taking(timeFor func(scores []int32) time.Duration) fault {
	return func(scores []int32, o *stress.Outcome) error {
		o.Time = min(timeFor(scores), time.Second)
		if o.Time == time.Second {
			o.Fault, o.Why = stress.Timeout, "too slow"
		}
		return nil
	}
}

func TestASlowProgramIsToldItsSize(t *testing.T) {
	quadratic := func(scores []int32) time.Duration { return time.Duration(len(scores)*len(scores)) * time.Microsecond }
	f, err := search(t.Context(), stress.Options{Runs: 20}, taking(quadratic))
	if err != nil || f == nil || f.Kind != stress.Timeout {
		t.Fatalf("got %+v, error %v", f, err)
	}
	if f.RightUpTo < 750 || f.RightUpTo >= 1000 || f.Recipe.Size < 1000 || f.Recipe.Size > 1334 {
		t.Errorf("right up to %d, too slow from %d; the limit is reached at 1000", f.RightUpTo, f.Recipe.Size)
	}
}

func TestAStuckProgramIsShrunk(t *testing.T) {
	f, err := search(t.Context(), stress.Options{}, taking(func(scores []int32) time.Duration {
		if slices.Contains(scores, 5000) {
			return time.Hour
		}
		return 200 * time.Millisecond // a slow start is not a slow algorithm
	}))
	if err != nil || f == nil || f.RightUpTo != 0 || !f.Minimal || len(f.Input) != len("3\n1 1 5000\n") {
		t.Errorf("got %+v, error %v", f, err)
	}
}

func TestFirstInputsComeFirst(t *testing.T) {
	o := stress.Options{First: []string{"3\n7 7 7\n"}, Warm: true, Workers: 1}
	var tried [][]int32
	_, err := search(t.Context(), o, func(scores []int32, o *stress.Outcome) error {
		tried = append(tried, scores)
		return crash(o)
	})
	if err != nil || !slices.Equal(tried[0], []int32{7, 7, 7}) {
		t.Errorf("tried %v, error %v", tried, err)
	}
}

func TestAHurriedSearchStillReachesTheLimit(t *testing.T) {
	var tally stress.Tally
	o := stress.Options{Hurry: time.Nanosecond, Workers: 1, Progress: func(now stress.Tally) { tally = now }}
	f, err := search(t.Context(), o, func([]int32, *stress.Outcome) error { return nil })
	if f != nil || err != nil || tally.Largest != 3000 || tally.Runs > 100 {
		t.Errorf("got %+v, error %v, after %+v", f, err, tally)
	}
}
