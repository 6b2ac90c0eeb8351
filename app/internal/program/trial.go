package program

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/stress"
	"github.com/podium/podium/solver/words"
)

// TimeMargin is how many times the contest's time limit a run may take. A browser
// is slower than a judge, and often runs on a slower machine.
const TimeMargin = 4

// lastResort ends a run that the runner's own time limit has failed to end.
const lastResort = 5 * time.Minute

// A Trial tries one program on one problem.
type Trial struct {
	Runner   Runner
	Problem  problem.Problem
	Source   string
	Language Language
	Guessed  bool // whether Language is only a guess

	// Progress is called whenever the report has grown.
	Progress func(Report)

	report Report
}

// errReported ends a trial whose report already says why.
var errReported = errors.New("the report has the reason")

// errBeyond ends a trial at a limit of the page.
var errBeyond = errors.New("the page cannot run this")

// Run runs the program on one input, which must be in the judge's format.
func (t *Trial) Run(ctx context.Context, input string) Report {
	return t.conduct(ctx, func(fast Executable) error {
		outcome, failure, err := stress.Try(ctx, t.Problem, t.judged(fast), input, lastResort)
		if err != nil {
			return err
		}
		t.report.Ran = true
		t.report.Outcome = outcome
		t.report.Failure = failure
		t.check(ctx, input)
		return nil
	})
}

// conduct builds the program, gives it to try, and sums up.
func (t *Trial) conduct(ctx context.Context, try func(fast Executable) error) Report {
	t.report.Language = t.Language
	t.report.TimeLimit = TimeMargin * t.Problem.TimeLimit
	fast, err := t.prepare(ctx)
	if err == nil {
		defer fast.Release()
		t.reach(Running)
		err = try(fast)
	}
	switch r := &t.report; {
	case r.Failure != nil:
		r.Stage = Failed
	case ctx.Err() != nil:
		r.Stage = Stopped
	case err == nil:
		r.Stage = Passed
	case errors.Is(err, errBeyond):
		r.Stage = Beyond
	case !errors.Is(err, errReported):
		r.Stage, r.Err = OurFailure, err
	}
	return t.report
}

func (t *Trial) reach(stage Stage) {
	t.report.Stage = stage
	t.Progress(t.report)
}

// prepare loads the runtime and builds the program.
func (t *Trial) prepare(ctx context.Context) (Executable, error) {
	if foreign := Foreign(t.Source); foreign != "" && Guess(t.Source) == "" {
		t.report.Stage = Beyond
		t.note(&Diagnostic{Format: "this looks like %s, and the page runs only C++, C and Python", Args: []string{foreign}})
		return nil, errReported
	}
	t.reach(Loading)
	err := t.Runner.Load(ctx, t.Language, func(received, total int) {
		t.report.Received, t.report.Total = received, total
		t.reach(Loading)
	})
	if err != nil {
		t.report.Stage, t.report.Err = NotLoaded, err
		return nil, errReported
	}

	t.reach(Building)
	build, err := t.build(ctx, t.Language, false)
	if err == nil && build.Executable == nil && t.Guessed && t.Language == C {
		// Much C++ includes only C's headers.
		if second, err := t.build(ctx, CPP, false); err == nil && second.Executable != nil {
			build = second
			t.Language = CPP
			t.report.Language = CPP
		}
	}
	if err != nil {
		return nil, err
	}
	for _, d := range build.Diagnostics {
		d.Warning = build.Executable != nil || build.Unsupported
		t.note(&d)
	}
	switch {
	case build.Executable != nil:
		return build.Executable, nil
	case build.Unsupported:
		t.report.Stage = Beyond
	default:
		t.report.Stage = Invalid
	}
	t.report.Log = build.Log
	return nil, errReported
}

func (t *Trial) build(ctx context.Context, l Language, checked bool) (Build, error) {
	return t.Runner.Build(ctx, BuildRequest{
		Language:    l,
		Source:      t.Source,
		Checked:     checked,
		MemoryLimit: t.Problem.MemoryLimit,
	})
}

// note adds a diagnostic to the report, if there is one and it is new.
func (t *Trial) note(d *Diagnostic) {
	if d == nil {
		return
	}
	known := slices.ContainsFunc(t.report.Diagnostics, func(old Diagnostic) bool {
		return old.Line == d.Line && old.Format == d.Format
	})
	if !known {
		t.report.Diagnostics = append(slices.Clip(t.report.Diagnostics), *d)
	}
}

func (t *Trial) run(ctx context.Context, e Executable, input string) (Run, error) {
	outputLimit := 64<<10 + 8*len(input) // as the command allows
	return e.Run(ctx, input, t.report.TimeLimit, outputLimit)
}

// judged makes a program for package stress. A limit of the page ends the trial.
func (t *Trial) judged(e Executable) stress.Program {
	return func(ctx context.Context, input string) (stress.Outcome, error) {
		run, err := t.run(ctx, e, input)
		if err == nil && run.End == Unsupported {
			t.note(warning(run.Fault))
			return stress.Outcome{}, errBeyond
		}
		if !t.report.Search {
			t.note(run.Fault)
			t.note(warning(run.Warning))
		}
		return t.outcomeOf(run), err
	}
}

// Stopping returns the general reason for a crash. The diagnostics have the details.
func Stopping() words.Message { return words.Say("the program stopped with an error") }

func warning(d *Diagnostic) *Diagnostic {
	if d != nil {
		d.Warning = true
	}
	return d
}

func (t *Trial) outcomeOf(run Run) stress.Outcome {
	o := stress.Outcome{
		Output:  run.Output,
		Stderr:  run.Stderr,
		Time:    run.Time,
		Memory:  run.Memory,
		Flooded: run.End == Flooded,
	}
	switch run.End {
	case Crashed:
		o.Fault, o.WhySaid = stress.Crash, Stopping()
	case OutOfTime:
		o.Time = t.report.TimeLimit
		o.Fault, o.WhySaid = stress.Timeout, words.Say("the program was still running after %v", t.report.TimeLimit)
	case OutOfMemory:
		o.Fault, o.WhySaid = stress.OutOfMemory, words.Say("the program needs more than the contest's %d MB", t.Problem.MemoryLimit>>20)
	}
	return o
}
