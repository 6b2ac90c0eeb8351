package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/podium/podium/solver/cmd/podium/internal/process"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/stress"
	"github.com/podium/podium/solver/words"
)

type stressFlags struct {
	stress.Options
	save string
	site site
}

func stressCommand() *cobra.Command {
	var f stressFlags
	cmd := withProblem(&cobra.Command{
		Use:   "stress PROBLEM [--seed K] [--runs N] [--timeout 2s] [--save DIR] -- PROGRAM [ARG…]",
		Short: "Find a small input that breaks a program",
		Long: "Stress runs PROGRAM on the samples, then on generated tests from tiny to the contest's largest,\n" +
			"and judges each output. It shrinks the first failure and prints it, with exit code 1.\n" +
			"PROGRAM reads standard input and writes standard output; its standard error is not judged.",
		Example: "  podium stress soccer -- ./a.out\n  podium stress awards --runs 500 -- python3 awards.py",
	}, 1, math.MaxInt, f.run)
	cmd.Flags().Uint64Var(&f.Seed, "seed", 0, "the seed `K` of the search (default: a fresh one, which is shown)")
	cmd.Flags().IntVar(&f.Runs, "runs", stress.DefaultRuns, "try `N` inputs")
	cmd.Flags().DurationVar(&f.Timeout, "timeout", stress.DefaultTimeout, "the time for one run")
	cmd.Flags().StringVar(&f.save, "save", "", "write fail.in, fail.out and fail.ans to `DIR`")
	f.site.addFlag(cmd)
	return cmd
}

func (f *stressFlags) run(cmd *cobra.Command, p problem.Problem, program []string) error {
	if f.Runs < 1 || f.Timeout <= 0 {
		return usageError(cmd, errors.New("--runs and --timeout must be above 0"))
	}
	if _, err := f.site.address(); err != nil {
		return err
	}
	if !cmd.Flags().Changed("seed") {
		f.Seed = problem.FreshSeed()
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	runner, err := process.New(program, process.Limits{})
	if err != nil {
		return err
	}

	start, line := time.Now(), newProgress(f.Runs)
	f.Passed, f.Shrunk = line.passed, line.shrunk
	failure, err := stress.Search(ctx, p, runner.Run, f.Options)
	runner.Close()
	line.clear()

	switch {
	case failure != nil:
		return f.report(cmd, p, program, failure)
	case ctx.Err() != nil:
		cmd.PrintErrf("interrupted, with no failure so far (seed %d)\n", f.Seed)
		return exitInterrupted
	case err != nil:
		return err
	}
	return printResult(cmd, fmt.Sprintf("ok: %s passed in %.1f s (seed %d)\n", words.Count(f.Runs, "run"), time.Since(start).Seconds(), f.Seed))
}
