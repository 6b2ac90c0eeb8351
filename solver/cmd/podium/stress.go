package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/podium/podium/solver/judge"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/stress"
	"github.com/podium/podium/solver/words"
)

type stressFlags struct {
	stress.Options
	timeout time.Duration // 0 if none was given
	save    string
	site    site
}

func stressCommand() *cobra.Command {
	var f stressFlags
	cmd := withProblem(&cobra.Command{
		Use:   "stress PROBLEM [--seed K] [--runs N] [--jobs N] [--timeout 2s] [--save DIR] (FILE | -- PROGRAM [ARG…])",
		Short: "Find a small input that breaks a program",
		Long: "Stress runs a program on the samples, then on generated tests from tiny to the contest's largest,\n" +
			"and judges each output. It shrinks the first failure and prints it, with exit code 1.\n" +
			"FILE is a source file in C, C++, Python, Java, Go, Rust or JavaScript; PROGRAM is any command.\n" +
			"It reads standard input and writes standard output; its standard error is not judged.\n" +
			"It runs with your own rights, so run only code that you trust.",
		Example: "  podium stress soccer mine.cpp\n  podium stress soccer -- ./a.out\n  podium stress awards --runs 500 -- python3 awards.py",
	}, 1, math.MaxInt, f.run)
	cmd.Flags().Var(seedFlag(&f.Seed), "seed", "the seed `K` of the search (default: a fresh one, which is shown)")
	cmd.Flags().Var(intFlag(&f.Runs), "runs", fmt.Sprintf("try `N` inputs (default: %d, or fewer if the program starts slowly)", stress.DefaultRuns))
	cmd.Flags().Var(intFlag(&f.Workers), "jobs", "do `N` runs at a time (default: one for each core)")
	cmd.Flags().DurationVar(&f.timeout, "timeout", 0, "the time for one run, by the clock (default: twice the contest's limit, in CPU time)")
	cmd.Flags().StringVar(&f.save, "save", "", "write fail.in, fail.out and fail.ans to `DIR`")
	f.site.addFlag(cmd)
	return cmd
}

func (f *stressFlags) run(cmd *cobra.Command, p problem.Problem, args []string) error {
	given := cmd.Flags().Changed
	if given("runs") && f.Runs < 1 || given("jobs") && f.Workers < 1 || given("timeout") && f.timeout <= 0 {
		return usageError(cmd, errors.New("--runs, --jobs and --timeout must be above 0"))
	}
	if _, err := f.site.address(); err != nil {
		return err
	}
	if !given("seed") {
		f.Seed = problem.FreshSeed()
	}
	ctx, stop := untilInterrupted(cmd.Context())
	defer stop()

	err := f.test(ctx, cmd, p, args)
	if errors.Is(err, context.Canceled) {
		cmd.PrintErrf("interrupted, with no failure so far (seed %d)\n", f.Seed)
		return exitInterrupted
	}
	return err
}

// untilInterrupted returns a context that ends at any signal that asks the command
// to stop, so that the command can end the programs that it has started.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
}

// test searches for a failure of the program in args, and prints the result.
func (f *stressFlags) test(ctx context.Context, cmd *cobra.Command, p problem.Problem, args []string) error {
	line := newProgress()
	defer line.clear()
	line.show("starting the program")
	s, err := newSubject(ctx, p, args, f.timeout)
	if err != nil {
		return err
	}
	defer s.close()

	start := time.Now()
	starts, err := s.warmUp(ctx, p)
	if err != nil {
		return err
	}
	if f.Runs == 0 {
		f.Runs = stress.DefaultRuns
		if starts {
			f.Runs = affordableRuns(p, s.startTime(ctx, p), f.Workers)
		}
	}

	var tally stress.Tally
	f.Warm = true
	f.Timeout = never // the runner holds the program to its limits
	f.Shrunk = line.shrunk
	f.Progress = func(now stress.Tally) {
		tally = now
		line.passed(now.Runs, f.Runs)
	}
	f.Excused = func(failure stress.Failure) {
		line.clear()
		printNotes(cmd, excuse(failure))
	}
	failure, err := stress.Search(ctx, p, s.runner.Run, f.Options)
	if err != nil {
		return err
	}
	if failure == nil {
		line.clear()
		return f.reportPass(cmd, p, tally, time.Since(start))
	}
	mistake, _ := judge.Recognise(ctx, p, s.runner.Run, failure)
	line.clear()
	return f.report(cmd, p, s, failure, mistake)
}

// excuse says why a failure does not count.
func excuse(failure stress.Failure) string {
	if failure.Kind == stress.Timeout {
		return fmt.Sprintf("the time-out of run %s did not repeat when it ran alone, so the search now does one run at a time", words.Number(failure.Run))
	}
	return fmt.Sprintf("the failure of run %s (%s) did not repeat when it ran alone, so the search now does one run at a time; "+
		"either the runs share a file, or the program fails only now and then", words.Number(failure.Run), failure.Kind)
}
