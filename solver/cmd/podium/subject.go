package main

import (
	"cmp"
	"context"
	"io"
	"math"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/podium/podium/solver/cmd/podium/internal/process"
	"github.com/podium/podium/solver/cmd/podium/internal/source"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/stress"
)

const (
	never = time.Duration(math.MaxInt64)
	// firstStart is the extra time for a first, unjudged run, in which a program may
	// be compiled, scanned or read from a cold disk.
	firstStart = 10 * time.Second
	// startBudget is the time that a search may spend on starting the program. The
	// large tests take the rest of about half a minute.
	startBudget = 20 * time.Second
)

// A subject is the program of a stress test.
type subject struct {
	given []string        // by the user: a command line, or a source file
	built *source.Program // nil for a command line

	runner  *process.Runner
	patient *process.Runner // for the first run
}

func newSubject(ctx context.Context, p problem.Problem, args []string, timeout time.Duration) (*subject, error) {
	s := &subject{given: args}
	limits := stressLimits(p, timeout)
	if len(args) == 1 && source.Known(args[0]) && !runsByItself(args[0]) {
		built, err := source.Build(ctx, args[0], p.MemoryLimit)
		if err != nil {
			return nil, err
		}
		s.built = built
		args = built.Args
		limits.Dir = built.Dir
	}
	var err error
	s.runner, err = process.New(args, limits)
	if err == nil {
		s.patient, err = process.New(args, firstRunLimits(limits))
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

// firstRunLimits gives the unjudged first run the time of a judged one and firstStart
// more. It is all counted by the clock, so that a program that hangs is soon ended.
func firstRunLimits(limits process.Limits) process.Limits {
	allowed := cmp.Or(limits.CPU, limits.Wall)
	limits.CPU = 0
	limits.Wall = max(allowed+firstStart, allowed) // the sum can overflow
	return limits
}

// stressLimits returns the limits of a run. Unless a timeout is given, a program
// is judged by CPU time, to which a busy machine adds little.
func stressLimits(p problem.Problem, timeout time.Duration) process.Limits {
	if timeout > 0 {
		return process.Limits{Wall: timeout, Stack: p.MemoryLimit}
	}
	return process.Limits{CPU: 2 * p.TimeLimit, Wall: 10 * p.TimeLimit, Stack: p.MemoryLimit}
}

// runsByItself reports whether name is a command, whatever its extension. The right to
// execute is no proof of that: some disks give it to every file.
func runsByItself(name string) bool {
	path, err := exec.LookPath(name)
	if err != nil {
		return false
	}
	f, err := os.Open(path)
	if err != nil {
		return true
	}
	defer f.Close()
	start, _ := io.ReadAll(io.LimitReader(f, 4)) // Build reports a file that cannot be read
	return strings.HasPrefix(string(start), "#!") || string(start) == "\x7fELF"
}

func (s *subject) close() {
	for _, r := range []*process.Runner{s.runner, s.patient} {
		if r != nil {
			r.Close()
		}
	}
	if s.built != nil {
		s.built.Close()
	}
}

// warmUp does the first, unjudged run, and reports whether it passed.
func (s *subject) warmUp(ctx context.Context, p problem.Problem) (bool, error) {
	_, failure, err := stress.Try(ctx, p, s.patient.Run, p.Samples[0].Input, never)
	return failure == nil, err
}

// startTime returns how long the program takes on a sample: the best of a few
// tries, or 0 if it fails one.
func (s *subject) startTime(ctx context.Context, p problem.Problem) time.Duration {
	best := never
	for range 3 {
		start := time.Now()
		_, failure, err := stress.Try(ctx, p, s.runner.Run, p.Samples[0].Input, never)
		if failure != nil || err != nil {
			return 0
		}
		best = min(best, time.Since(start))
	}
	return best
}

// affordableRuns returns how many runs fit into the budget, with jobs at a time
// (0 means one for each core). Each shape always gets a small run and one at the limit.
func affordableRuns(p problem.Problem, startTime time.Duration, jobs int) int {
	cores := runtime.GOMAXPROCS(0)
	jobs = min(cmp.Or(jobs, cores), cores)
	runs := jobs * int(startBudget/max(startTime, time.Millisecond))
	return min(max(runs, len(p.Samples)+2*len(p.Shapes)), stress.DefaultRuns)
}
