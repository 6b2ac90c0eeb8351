package stress_test

import (
	"sync/atomic"
	"testing"

	"github.com/podium/podium/solver/stress"
)

// once crashes at the first call only.
func once() fault {
	var crashed atomic.Bool
	return func(_ []int32, o *stress.Outcome) error {
		if crashed.Swap(true) {
			return nil
		}
		return crash(o)
	}
}

func TestAFailureBesideOtherRunsMustRepeatAlone(t *testing.T) {
	var excused []stress.Kind
	o := stress.Options{Runs: 40, Workers: 4, Warm: true, Excused: func(f stress.Failure) { excused = append(excused, f.Kind) }}
	f, err := search(t.Context(), o, once())
	if f != nil || err != nil || len(excused) != 1 || excused[0] != stress.Crash {
		t.Errorf("got %+v, error %v, having excused %v", f, err, excused)
	}
}

func TestAFailureAloneCountsWithoutRepeating(t *testing.T) {
	f, err := search(t.Context(), stress.Options{Workers: 1, Warm: true}, once())
	if err != nil || f == nil || !f.Unsteady || f.Minimal {
		t.Errorf("got %+v, error %v", f, err)
	}
}
