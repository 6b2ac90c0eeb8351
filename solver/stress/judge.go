package stress

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/podium/podium/solver/problem"
)

// A Program runs on an input, and is called from several goroutines. It stops
// when ctx ends, and then returns ctx.Err() with the outcome so far. Any other
// error means that it could not be run at all.
type Program func(ctx context.Context, input string) (Outcome, error)

// An Outcome is what a program did.
type Outcome struct {
	Output  string
	Stderr  string // shown, but never judged
	Crash   string // how it ended, if not normally
	Flooded bool   // whether it was stopped for printing more than any answer
}

// A Kind is a way to fail.
type Kind string

// The kinds.
const (
	WrongAnswer Kind = "wrong answer"
	WrongFormat Kind = "wrong output format"
	Crash       Kind = "crash"
	Timeout     Kind = "time-out"
	Flood       Kind = "endless output"
)

// A Failure is an input on which a program fails.
type Failure struct {
	Kind   Kind
	Reason string

	Input string
	Outcome
	Answer string // a right output

	Run          int    // which run found it, from 1
	Origin       string // of that run's input
	OriginalSize int    // of that run's input, in bytes
	Minimal      bool   // whether no step makes Input smaller
}

// try runs the program once. It returns nil if that passes.
func (s *search) try(ctx context.Context, input string, timeout time.Duration) (*Failure, error) {
	solution, err := s.problem.Solve(input)
	if err != nil {
		return nil, err
	}
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	outcome, err := s.program(limited, input)

	f := &Failure{Input: input, Outcome: outcome}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case outcome.Flooded:
		f.Kind, f.Reason = Flood, "the program printed far more than any answer needs, and was stopped"
	case errors.Is(err, context.DeadlineExceeded):
		f.Kind, f.Reason = Timeout, fmt.Sprintf("the program was still running after %v", timeout)
	case err != nil:
		return nil, err
	case outcome.Crash != "":
		f.Kind, f.Reason = Crash, "the program ended with "+outcome.Crash
	default:
		verdict := solution.Check(outcome.Output, problem.Strict)
		switch f.Reason = verdict.Message; verdict.Status {
		case problem.Accepted:
			return nil, nil
		case problem.WrongAnswer:
			f.Kind = WrongAnswer
		case problem.Malformed:
			f.Kind = WrongFormat
		case problem.OurFailure:
			return nil, fmt.Errorf("%v\non the input\n%s", verdict, input)
		}
	}
	f.Answer = solution.Output()
	return f, nil
}
