// Package stress searches for an input on which a program fails, and shrinks it.
// A program is a function here. The command supplies one that starts a process, and
// the page one that runs in its sandbox.
//
// The fields First and Hurry of [Options], and WhySaid of [Outcome], exist only to
// serve the page.
package stress

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/podium/podium/solver/problem"
)

// The defaults of [Options].
const (
	DefaultRuns    = 3000
	DefaultTimeout = 2 * time.Second
	DefaultBudget  = 20 * time.Second
)

// firstStart is the extra time for a first, unjudged run, in which a program may
// be compiled, scanned or read from a cold disk.
const firstStart = 10 * time.Second

// Options steer a search. Their zero values stand for the defaults, and negative
// values are refused.
type Options struct {
	Seed    uint64
	Runs    int
	Timeout time.Duration // for one run
	Budget  time.Duration // for all of the shrinking
	Workers int           // runs at a time; by default, one for each core

	// First lists inputs to try before all others, such as earlier failures. They
	// come on top of Runs.
	First []string
	// Warm says that the program starts as fast the first time as later, so that it
	// needs no unjudged first run.
	Warm bool
	// Hurry, if it is set, is the time after which most runs are skipped. The search
	// still climbs through the sizes, and tries each shape at the contest's limit.
	Hurry time.Duration

	// Progress is called after each run that passes, one call at a time.
	Progress func(Tally)
	// Passed is called after each run that passes, from several goroutines.
	Passed func()
	// Excused is called with a failure that is not held against the program, because
	// the same run passed when it was done again alone. From then on, the search does
	// one run at a time.
	Excused func(Failure)
	// Shrunk is called with a failure when it is found, and whenever it shrinks.
	Shrunk func(Failure)
}

// check refuses the options with which a search would try nothing, and so pass
// any program, or would fail a right one.
func (o Options) check() error {
	switch {
	case o.Runs < 0:
		return fmt.Errorf("the number of runs is %d, but it cannot be below 0", o.Runs)
	case o.Workers < 0:
		return fmt.Errorf("the number of workers is %d, but it cannot be below 0", o.Workers)
	case o.Timeout < 0:
		return fmt.Errorf("the time for one run is %v, but it cannot be below 0", o.Timeout)
	case o.Budget < 0:
		return fmt.Errorf("the time for shrinking is %v, but it cannot be below 0", o.Budget)
	}
	return nil
}

// setDefaults replaces the zero values of o.
func (o *Options) setDefaults() {
	o.Runs = cmp.Or(o.Runs, DefaultRuns)
	o.Workers = cmp.Or(o.Workers, runtime.GOMAXPROCS(0))
	o.Timeout = cmp.Or(o.Timeout, DefaultTimeout)
	o.Budget = cmp.Or(o.Budget, DefaultBudget)
}

type search struct {
	Options
	problem problem.Problem
	program Program
	passes  passes
}

// Search runs program on the samples, then on every shape from tiny to the
// contest's largest. It returns the first failure, shrunk, or nil. Which one is
// first depends on the seed and the number of runs, not on the workers.
//
// Each failure is tried again with nothing else running. If it does not repeat, it
// counts only if it was no time-out and had happened alone the first time too.
//
// If ctx ends during the shrinking, the smallest failure so far is returned.
func Search(ctx context.Context, p problem.Problem, program Program, o Options) (*Failure, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	if program == nil || len(p.Samples) == 0 || len(p.Shapes) == 0 {
		return nil, errors.New("a search needs a program, and a problem with samples and shapes")
	}
	o.setDefaults()
	s := &search{Options: o, problem: p, program: program}

	if !s.Warm {
		patience := max(s.Timeout+firstStart, s.Timeout) // the sum can overflow
		if _, _, err := Try(ctx, p, program, p.Samples[0].Input, patience); err != nil {
			return nil, err
		}
	}
	s.passes.start = time.Now()
	s.passes.latest = map[string]mark{}
	failure, err := s.confirmedFailure(ctx)
	if failure == nil {
		return nil, err
	}
	smallest := s.shrink(ctx, failure)
	if failure.Unsteady {
		smallest.Unsteady = true
		smallest.Minimal = false
	}
	return smallest, nil
}

// confirmedFailure returns the first failure that is the program's own doing, and
// not that of a busy machine or of runs that share a file.
func (s *search) confirmedFailure(ctx context.Context) (*Failure, error) {
	for from := 0; ; {
		failure, err := s.firstFailure(ctx, from)
		if failure == nil {
			return nil, err
		}
		outcome, again, err := s.try(ctx, failure.Input)
		switch {
		case again != nil:
			again.foundBy(failure)
			again.Recipe = failure.Recipe
			return again, nil
		case s.Workers == 1 && failure.Kind != Timeout:
			failure.Unsteady = err == nil
			return failure, nil
		case err != nil:
			return nil, err
		}
		s.pass(failure.Recipe, outcome)
		if s.Excused != nil {
			s.Excused(*failure)
		}
		from = failure.Run // which counts from 1, and so is the index of the next run
		s.Workers = 1
	}
}

// firstFailure does the runs from an index on, and returns the earliest that
// fails. Runs start in order and all that start finish, so none is overtaken.
func (s *search) firstFailure(ctx context.Context, from int) (first *Failure, err error) {
	var (
		started atomic.Int64
		stop    atomic.Bool
		mutex   sync.Mutex
		workers sync.WaitGroup
	)
	for range min(s.Workers, s.Runs) {
		workers.Go(func() {
			for !stop.Load() {
				index := from + int(started.Add(1)) - 1
				if index-len(s.First) >= s.Runs {
					return
				}
				failure, runErr := s.run(ctx, index)
				if failure == nil && runErr == nil {
					continue
				}
				stop.Store(true)
				mutex.Lock()
				err = cmp.Or(err, runErr)
				if failure != nil && (first == nil || failure.Run < first.Run) {
					first = failure
				}
				mutex.Unlock()
			}
		})
	}
	workers.Wait()
	return first, err
}

// run does the run with an index, unless the search is in a hurry.
func (s *search) run(ctx context.Context, index int) (*Failure, error) {
	t := s.plan(index)
	if s.skips(t.recipe) {
		return nil, nil
	}
	input, err := t.text(s.problem)
	if err != nil {
		return nil, err
	}
	outcome, failure, err := s.try(ctx, input)
	if failure != nil {
		failure.Run = index + 1
		failure.Origin = t.origin
		failure.OriginalSize = len(input)
		failure.Recipe = t.recipe
	} else if err == nil {
		s.pass(t.recipe, outcome)
	}
	return failure, err
}
