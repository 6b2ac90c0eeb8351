package state

import (
	"context"
	"slices"
	"time"

	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/app/internal/job"
	"github.com/podium/podium/app/internal/program"
)

// Trials runs the program of a desk, and holds the report of the last trial.
type Trials struct {
	Report program.Report
	// Revision advances with the report, which changes too often to redraw the desk.
	Revision job.Revision

	desk     *Desk
	attempt  job.Revision
	tag      job.Tag // of what the report is about
	stop     context.CancelFunc
	failures []string // inputs on which the program has failed, the latest first
}

// Current reports whether the report is about the texts now in the boxes.
func (ts *Trials) Current() bool { return ts.tag.Current() }

// Run runs the program on the input.
func (ts *Trials) Run() {
	d := ts.desk
	if d.Solution == nil && !d.Code.Text().Blank() {
		d.page.Notice.Say("The program needs an input that can be read.")
		return
	}
	solution := d.Solution
	ts.begin([]*job.Revision{&d.Input.Revision}, func(ctx context.Context, t *program.Trial) program.Report {
		return t.Run(ctx, solution.InputText())
	})
}

// Find searches for the smallest input that breaks the program.
func (ts *Trials) Find() {
	earlier := slices.Clone(ts.failures)
	ts.begin(nil, func(ctx context.Context, t *program.Trial) program.Report { return t.Find(ctx, earlier) })
}

// Stop ends the trial that is under way. A failure that it has found still lands.
func (ts *Trials) Stop() {
	if ts.stop != nil {
		ts.stop()
	}
}

// begin starts a trial of the code, which also depends on some other revisions.
// The page has one runner, so that ends any other trial.
func (ts *Trials) begin(others []*job.Revision, conduct func(context.Context, *program.Trial) program.Report) {
	d, host := ts.desk, ts.desk.page.host
	if d.Code.Text().Blank() {
		d.page.Notice.Say("Paste your program first.")
		d.focusCode()
		return
	}
	if ts.Report.Stage.UnderWay() {
		return
	}
	for _, other := range d.page.Desks {
		other.Trials.Stop()
	}
	ts.attempt.Advance()
	tag := job.TagOf(append(others, &ts.attempt, &d.Code.Revision, &d.chosen)...)
	ctx, stop := context.WithCancel(context.Background())
	ts.tag, ts.stop = tag, stop
	ts.show(program.Report{Stage: program.Loading, Language: d.Language()})

	trial := &program.Trial{
		Runner:   host.Runner(),
		Problem:  d.Problem,
		Source:   d.Code.Text().Value,
		Language: d.Language(),
		Guessed:  d.language == "",
		Progress: ts.throttled(tag),
	}
	host.Go(func() {
		defer stop()
		var report program.Report
		if bug := job.Guard(func() { report = conduct(ctx, trial) }); bug != nil {
			report = program.Report{Stage: program.OurFailure, Err: bug}
		}
		d.page.Jobs.Later(tag, 0, func() { ts.take(report) })
	})
}

// throttled returns a function that passes reports on to the page: each new stage,
// and otherwise a few a second.
func (ts *Trials) throttled(tag job.Tag) func(program.Report) {
	const interval = 200 * time.Millisecond
	page := ts.desk.page
	var stage program.Stage
	var last time.Time
	return func(r program.Report) {
		now := page.host.Now()
		if r.Stage == stage && now.Sub(last) < interval {
			return
		}
		stage, last = r.Stage, now
		page.Jobs.Later(tag, 0, func() {
			if ts.Report.Stage.UnderWay() {
				ts.take(r)
			}
		})
	}
}

// take shows a report. An outcome goes into the boxes when it first appears.
func (ts *Trials) take(r program.Report) {
	isNew := r.Ran && !ts.Report.Ran
	ts.show(r)
	switch {
	case !isNew:
	case r.Search:
		ts.remember(r.Failure.Input)
		ts.ShowFailure()
	default:
		ts.desk.Put(OutputField, box.NewText(r.Outcome.Output))
	}
}

func (ts *Trials) show(r program.Report) {
	ts.Report = r
	ts.Revision.Advance()
	ts.desk.annotate()
}

// FailureShown reports whether the input is the one that the report is about.
func (ts *Trials) FailureShown() bool { return ts.Report.Failure.Input == ts.desk.Input.Text().Value }

// ShowFailure puts the failing input and the program's output into the boxes.
func (ts *Trials) ShowFailure() {
	f := ts.Report.Failure
	input := box.NewText(f.Input)
	if input.Held {
		input.Recipe = f.Recipe // so that it can be shared
	}
	ts.desk.Load(input, box.NewText(f.Output))
}

func (ts *Trials) remember(input string) {
	const most = 10
	if len(input) <= box.MaxEditableSize && !slices.Contains(ts.failures, input) {
		ts.failures = append([]string{input}, ts.failures...)
		ts.failures = ts.failures[:min(len(ts.failures), most)]
	}
}

// dropStale ends a trial whose texts have changed.
func (ts *Trials) dropStale() {
	if ts.Current() || !ts.Report.Stage.UnderWay() {
		return
	}
	ts.Stop()
	ts.show(program.Report{Stage: program.Stopped})
}
