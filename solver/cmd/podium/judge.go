package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/spf13/cobra"

	"github.com/podium/podium/solver/cmd/podium/internal/process"
	"github.com/podium/podium/solver/cmd/podium/internal/source"
	"github.com/podium/podium/solver/judge"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/stress"
)

const (
	leastTimeScale, mostTimeScale = 0.01, 20.0

	shrinkingTime = 5 * time.Second // for each program, since a class has many
)

type judgeFlags struct {
	format    string
	timeScale float64
	site      site
}

func judgeCommand() *cobra.Command {
	var f judgeFlags
	cmd := withProblem(&cobra.Command{
		Use:   "judge PROBLEM PATH… [--format text|csv] [--time-scale X]",
		Short: "Score source files on a fixed set of tests",
		Long: "Judge builds each source file in the PATHs, which are files and folders, and runs it on a fixed\n" +
			"set of tests under the contest's limits. It prints a table of scores, and each program's failure.\n" +
			"It knows C, C++, Python, Java, Go, Rust and JavaScript.\n" +
			"The exit code is 0 if every program scores 100, and 1 if not.\n\n" +
			"There is no sandbox: the programs run with your own rights, and can read and change your files.",
		Example: "  podium judge soccer mine.cpp\n  podium judge awards class/ --time-scale 2 --format csv > scores.csv",
	}, 1, math.MaxInt, f.run)
	cmd.Flags().StringVar(&f.format, "format", "text", "print the table as `text|csv`")
	cmd.Flags().Float64Var(&f.timeScale, "time-scale", 1, "give each run `X` times the contest's time")
	f.site.addFlag(cmd)
	return cmd
}

func (f *judgeFlags) check(cmd *cobra.Command) error {
	if f.format != "text" && f.format != "csv" {
		return usageError(cmd, fmt.Errorf("--format must be text or csv, not %q", f.format))
	}
	if math.IsNaN(f.timeScale) || f.timeScale < leastTimeScale || f.timeScale > mostTimeScale {
		return usageError(cmd, fmt.Errorf("--time-scale must be from %v to %v", leastTimeScale, mostTimeScale))
	}
	_, err := f.site.address()
	return err
}

func (f *judgeFlags) run(cmd *cobra.Command, p problem.Problem, paths []string) error {
	if err := f.check(cmd); err != nil {
		return err
	}
	files, err := newRoster(paths)
	if err != nil {
		return err
	}
	printNotes(cmd, files.notes()...)
	ctx, stop := untilInterrupted(cmd.Context())
	defer stop()

	board := scoreboard{problem: p, timeLimit: time.Duration(f.timeScale * float64(p.TimeLimit)), site: f.site}
	line := newProgress()
	for i, path := range files.sources {
		show := func(step string) { line.show(fmt.Sprintf("[%d/%d] %s", i+1, len(files.sources), step)) }
		e := entry{name: source.Printable(path)}
		e.err = e.judge(ctx, p, path, board.timeLimit, show)
		line.clear()
		if ctx.Err() != nil {
			break
		}
		board.entries = append(board.entries, e)
		cmd.PrintErrf("[%d/%d] %s: %s\n", i+1, len(files.sources), e.name, e.verdict())
	}

	table := board.text
	if f.format == "csv" {
		table = board.csv
	}
	if err := printResult(cmd, table()); err != nil {
		return err
	}
	if board.hasLinks() {
		f.site.explain(cmd)
	}
	switch {
	case len(board.entries) < len(files.sources):
		cmd.PrintErrf("interrupted, with %d of %d programs judged\n", len(board.entries), len(files.sources))
		return exitInterrupted
	case !board.allAccepted():
		return exitFailureFound
	}
	return nil
}

// An entry is one source file and how it did.
type entry struct {
	name    string  // safe to print
	subject subject // what was built of it

	err     error // why it could not be built or run
	score   judge.Score
	mistake problem.Mistake // the usual one that it looks like, if it has a name
}

// judge builds and scores the file at path, and looks into its failure.
func (e *entry) judge(ctx context.Context, p problem.Problem, path string, timeLimit time.Duration, show func(step string)) error {
	show("building")
	program, err := source.Build(ctx, path, p.MemoryLimit)
	if err != nil {
		return err
	}
	defer program.Close()
	e.subject.built = program

	runner, err := process.New(program.Args, process.Limits{
		CPU:    timeLimit,
		Wall:   5*timeLimit + 5*time.Second,
		Stack:  p.MemoryLimit,
		Memory: p.MemoryLimit,
		Dir:    program.Dir,
	})
	if err != nil {
		return err
	}
	defer runner.Close()

	show("running the first test")
	e.score, err = judge.Run(ctx, p, runner.Run, judge.Options{
		Progress: func(done, total int) { show(fmt.Sprintf("%d of %d tests passed", done, total)) },
	})
	failure := e.score.Failure
	if err != nil || failure == nil {
		return err
	}
	// The tests rise in size, so the first that breaks a limit says enough, and
	// each step of shrinking it would cost a whole time limit.
	if failure.Kind != stress.Timeout && failure.Kind != stress.OutOfMemory {
		show(fmt.Sprintf("%s; shrinking the input", failure.Kind))
		e.score.Failure = judge.Shrink(ctx, p, runner.Run, failure, shrinkingTime)
		e.mistake, _ = judge.Recognise(ctx, p, runner.Run, e.score.Failure)
	}
	return nil
}

// The verdicts besides the kinds of [stress.Failure].
const (
	accepted     = "accepted"
	compileError = "compile error"
	notJudged    = "not judged" // through no fault of the program, so it has no score
)

func (e *entry) verdict() string {
	var refused *source.CompileError
	switch {
	case errors.As(e.err, &refused):
		return compileError
	case e.err != nil:
		return notJudged
	case e.score.Failure != nil:
		return string(e.score.Failure.Kind)
	}
	return accepted
}

// reason explains the verdict, in lines that are safe to print.
func (e *entry) reason() string {
	var refused *source.CompileError
	var tool *source.ToolError
	switch {
	case errors.As(e.err, &refused):
		return refused.Output
	case errors.As(e.err, &tool):
		return tool.Error()
	case e.err != nil:
		return source.Printable(e.err.Error())
	case e.score.Failure != nil:
		return source.Printable(e.score.Failure.Reason)
	}
	return ""
}
