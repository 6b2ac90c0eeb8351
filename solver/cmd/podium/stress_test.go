package main

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"

	"github.com/podium/podium/solver/cmd/podium/internal/process"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/solver/stress"
	"github.com/podium/podium/solver/twoofthree"
)

// recording returns a command that writes all that it says to one text.
func recording() (*cobra.Command, *strings.Builder) {
	cmd, text := &cobra.Command{}, &strings.Builder{}
	cmd.SetOut(text)
	cmd.SetErr(text)
	return cmd, text
}

func TestStressLimitsFollowTheContest(t *testing.T) {
	p := twoofthree.Spec().Problem()
	for timeout, want := range map[time.Duration]process.Limits{
		0:           {CPU: 6 * time.Second, Wall: 30 * time.Second, Stack: 512 << 20},
		time.Second: {Wall: time.Second, Stack: 512 << 20},
	} {
		if got := stressLimits(p, timeout); got != want {
			t.Errorf("--timeout %v: got %+v", timeout, got)
		}
	}
}

func TestASlowStarterGetsFewerRuns(t *testing.T) {
	p := soccer.Spec().Problem()
	for startTime, want := range map[time.Duration]int{
		0:                      stress.DefaultRuns,
		2 * time.Millisecond:   stress.DefaultRuns,
		100 * time.Millisecond: 200,
		time.Minute:            len(p.Samples) + 2*len(p.Shapes),
	} {
		if got := affordableRuns(p, startTime, 1); got != want {
			t.Errorf("a start in %v gets %d runs, want %d", startTime, got, want)
		}
	}
}

func TestAPassWarnsOfTheContestsLimits(t *testing.T) {
	p := soccer.Spec().Problem()
	for _, tally := range []stress.Tally{
		{Slowest: p.TimeLimit, Memory: p.MemoryLimit},
		{Slowest: p.TimeLimit + 1},
		{Memory: p.MemoryLimit + 1},
	} {
		cmd, text := recording()
		err := new(stressFlags).reportPass(cmd, p, tally, time.Second)
		slow, large := strings.Contains(text.String(), "warning: the slowest"), strings.Contains(text.String(), "warning: the peak")
		if err != nil || slow != (tally.Slowest > p.TimeLimit) || large != (tally.Memory > p.MemoryLimit) {
			t.Errorf("%+v: error %v after\n%s", tally, err, text)
		}
	}
}

func TestReports(t *testing.T) {
	recipe := problem.Recipe{Shape: "largest", Size: 9000, Seed: 7}
	digits := strings.Repeat("12345 ", 9000)
	for want, failure := range map[string]stress.Failure{
		"right up to n = 8,000, too slow from about n = 9,000.\n\nInput: podium gen soccer --shape largest --size 9000 --seed 7\n": {
			Kind: stress.Timeout, Input: digits, Recipe: recipe, RightUpTo: 8000, Outcome: stress.Outcome{Output: digits},
		},
		"too slow at n = 9,000.":                         {Kind: stress.Timeout, Input: digits, Recipe: recipe},
		"This looks like: forgetting draws\nIt is so.\n": {Kind: stress.WrongAnswer},
	} {
		var mistake problem.Mistake
		if failure.Kind == stress.WrongAnswer {
			mistake = problem.Mistake{Name: "Forgetting draws", Why: "It is so."}
		}
		cmd, text := recording()
		err := new(stressFlags).report(cmd, soccer.Spec().Problem(), &subject{given: []string{"./a.out"}}, &failure, mistake)
		if !errors.Is(err, exitFailureFound) || !strings.Contains(text.String(), want) || strings.Contains(text.String(), "&out=") || text.Len() > 800 {
			t.Errorf("want a short report with %q, got error %v after\n%s", want, err, text)
		}
	}
}
