package stress

import (
	"context"
	"errors"
	"time"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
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

	Time   time.Duration // that it took; 0 if unknown
	Memory int64         // its peak, in bytes; 0 if unknown

	// Fault is set if whoever ran the program holds it to limits of their own, and
	// has found it at fault. Why then gives the reason, or WhySaid does, if it can be
	// translated.
	Fault   Kind
	Why     string
	WhySaid words.Message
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
	OutOfMemory Kind = "too much memory"
)

// A Failure is an input on which a program fails.
type Failure struct {
	Kind   Kind
	Reason string
	// Said is Reason, ready to be translated. Hint is that of the [problem.Verdict].
	Said, Hint words.Message

	Input string
	Outcome
	Answer string // a right output

	Run          int    // which run found it, from 1
	Origin       string // of that run's input
	OriginalSize int    // of that run's input, in bytes
	Minimal      bool   // whether no step makes Input smaller
	Unsteady     bool   // whether the program passed that run's input at a second try

	Recipe problem.Recipe // that makes Input, if there is one
	// RightUpTo is set for a program that is slow, and not stuck: it is the largest
	// size of Recipe's shape that was seen to pass.
	RightUpTo int

	waited time.Duration // for a time-out, by the clock
}

// foundBy notes that f comes from the same run as an earlier failure.
func (f *Failure) foundBy(earlier *Failure) {
	f.Run = earlier.Run
	f.Origin = earlier.Origin
	f.OriginalSize = earlier.OriginalSize
}

// Try runs a program on one input, for at most timeout, and judges what it does.
// The failure is nil if it passes.
func Try(ctx context.Context, p problem.Problem, program Program, input string, timeout time.Duration) (Outcome, *Failure, error) {
	solution, err := p.Solve(input)
	if err != nil {
		return Outcome{}, nil, err
	}
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	outcome, err := program(limited, input)

	f := &Failure{Input: input, Outcome: outcome}
	switch {
	case ctx.Err() != nil:
		return outcome, nil, ctx.Err()
	case outcome.Flooded:
		f.Kind, f.Said = Flood, words.Say("the program printed far more than any answer needs, and was stopped")
	case outcome.Fault != "":
		f.Kind, f.Said = outcome.Fault, outcome.WhySaid
		if f.Said.Empty() {
			f.Said = words.Verbatim(outcome.Why)
		}
	case errors.Is(err, context.DeadlineExceeded):
		f.Kind, f.Said = Timeout, words.Say("the program was still running after %v", timeout)
	case err != nil:
		return outcome, nil, err
	case outcome.Crash != "":
		f.Kind, f.Said = Crash, words.Say("the program ended with %s", outcome.Crash)
	default:
		verdict := solution.Check(outcome.Output, problem.Strict)
		f.Said, f.Hint = verdict.Said, verdict.Hint
		switch verdict.Status {
		case problem.Accepted:
			return outcome, nil, nil
		case problem.WrongAnswer:
			f.Kind = WrongAnswer
		case problem.Malformed:
			f.Kind = WrongFormat
		case problem.OurFailure:
			return outcome, nil, words.Say("%v: %v\non the input\n%s", verdict.Status, verdict.Said, input)
		}
	}
	f.Reason = f.Said.String()
	f.Answer = solution.Output()
	return outcome, f, nil
}

// try is [Try] for the search's own program.
func (s *search) try(ctx context.Context, input string) (Outcome, *Failure, error) {
	start := time.Now()
	outcome, f, err := Try(ctx, s.problem, s.program, input, s.Timeout)
	if f != nil && f.Kind == Timeout {
		f.waited = time.Since(start)
	}
	return outcome, f, err
}
