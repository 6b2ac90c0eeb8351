// Package judge scores a program on a fixed set of tests, as a contest would, and
// names its mistake if that is a usual one.
//
// A program is a [stress.Program] that holds itself to the limits of time and
// memory, and reports a breach in [stress.Outcome.Fault].
package judge

import (
	"context"
	"time"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/stress"
)

// lastResort ends a run that the program's own limits have not ended.
const lastResort = 5 * time.Minute

// Options steer [Run].
type Options struct {
	// Progress, if it is set, is called after each test that passes.
	Progress func(done, total int)
}

// A Score is how a program did.
type Score struct {
	Points   int // out of 100
	Subtasks []Result
	Failure  *stress.Failure // the first, not yet shrunk; nil for a full score

	Slowest time.Duration
	Memory  int64 // the highest peak, in bytes
}

// A Result says whether a program has earned a subtask.
type Result struct {
	problem.Subtask
	Passed bool
}

// Run runs a program on the [Tests] of a problem. A test of one subtask is within
// the limits of all later ones, so the first failure loses them all, and ends the
// run.
func Run(ctx context.Context, p problem.Problem, program stress.Program, o Options) (Score, error) {
	var score Score
	earned := len(p.Subtasks)
	tests := Tests(p)
	for i, t := range tests {
		outcome, failure, err := try(ctx, p, program, t)
		if err != nil {
			return Score{}, err
		}
		score.Slowest = max(score.Slowest, outcome.Time)
		score.Memory = max(score.Memory, outcome.Memory)
		if failure != nil {
			failure.Run = i + 1
			failure.Origin = t.origin
			failure.OriginalSize = len(failure.Input)
			failure.Recipe = t.Recipe
			score.Failure = failure
			earned = t.Subtask
			break
		}
		if o.Progress != nil {
			o.Progress(i+1, len(tests))
		}
	}
	for i, subtask := range p.Subtasks {
		score.Subtasks = append(score.Subtasks, Result{Subtask: subtask, Passed: i < earned})
		if i < earned {
			score.Points += subtask.Points
		}
	}
	return score, nil
}

// try runs one test. A time-out gets a second chance, since the machine may have
// been busy.
func try(ctx context.Context, p problem.Problem, program stress.Program, t Test) (stress.Outcome, *stress.Failure, error) {
	input, err := t.Input(p)
	if err != nil {
		return stress.Outcome{}, nil, err
	}
	outcome, failure, err := stress.Try(ctx, p, program, input, lastResort)
	if failure != nil && failure.Kind == stress.Timeout {
		return stress.Try(ctx, p, program, input, lastResort)
	}
	return outcome, failure, err
}

// Shrink returns the smallest failure like f that it finds within a budget.
func Shrink(ctx context.Context, p problem.Problem, program stress.Program, f *stress.Failure, budget time.Duration) *stress.Failure {
	return stress.Shrink(ctx, p, program, *f, stress.Options{Timeout: lastResort, Budget: budget})
}
