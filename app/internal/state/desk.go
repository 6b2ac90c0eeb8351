package state

import (
	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/app/internal/draft"
	"github.com/podium/podium/app/internal/job"
	"github.com/podium/podium/app/internal/program"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/table"
)

// A Desk holds the work on one problem.
//
// Its boxes change in two ways. An edit is the user's, and is saved: see
// [Desk.edited]. Showing a link or a draft is not: see [Desk.present]. Both are
// steps in the boxes' histories.
type Desk struct {
	Problem problem.Problem
	Input   box.Box
	Output  box.Box // "Your output"
	Code    box.Box // "Your program"
	View    draft.View
	Choice  table.Choice // how to read the input, if it is a table
	Lesson  draft.Lesson

	Outcome
	Drafts Drafts
	Trials Trials

	// Revision advances whenever the desk may look different.
	Revision job.Revision

	page     *State
	opened   bool
	visit    *visit
	work     job.Revision            // of all that a link would carry
	loads    job.Revision            // of the boxes being replaced together
	reading  map[Field]*job.Revision // of the file that each box waits for
	latest   Field                   // the box that was edited last
	shared   Shared
	offer    offer
	stepping bool
	mistake  shownMistake

	language program.Language // of the code, if it is not to be guessed
	chosen   job.Revision     // of language
}

func newDesk(p problem.Problem, page *State) *Desk {
	d := &Desk{Problem: p, page: page, latest: InputField, reading: map[Field]*job.Revision{}}
	for _, f := range Fields() {
		d.reading[f] = &job.Revision{}
	}
	shared, _ := page.host.Storages()
	d.Drafts = Drafts{desk: d, store: draft.Store{Storage: shared, Problem: p}}
	d.Trials = Trials{desk: d}
	return d
}

// Box returns the box of a field.
func (d *Desk) Box(f Field) *box.Box {
	switch f {
	case InputField:
		return &d.Input
	case OutputField:
		return &d.Output
	}
	return &d.Code
}

// Work returns what is on the desk.
func (d *Desk) Work() draft.Work {
	return draft.Work{
		Input:    d.Input.Text(),
		Output:   d.Output.Text(),
		View:     d.View,
		Choice:   d.Choice,
		Lesson:   d.Lesson,
		Code:     d.Code.Text(),
		Language: string(d.language),
	}
}

// Samples returns the samples that the page offers.
func (d *Desk) Samples() []problem.Sample { return table.WithSample(d.Problem) }

// Sample returns the index of the sample that the input is, or -1.
func (d *Desk) Sample() int {
	for i, sample := range d.Samples() {
		if sample.Input == d.Input.Text().Value {
			return i
		}
	}
	return -1
}

// edited follows every change of the boxes by the user.
func (d *Desk) edited() {
	d.endVisit()
	d.changed(d.takeSection)
	d.Drafts.save()
}

// present shows work from a link or a draft, exactly as it was stored.
func (d *Desk) present(w draft.Work) {
	d.Input.Set(w.Input)
	d.Output.Set(w.Output)
	d.Code.Set(w.Code)
	d.View = w.View
	d.Choice = w.Choice
	d.language = ""
	if l := program.Language(w.Language); l.Title() != "" {
		d.language = l
	}
	d.Lesson = w.Lesson
	d.chosen.Advance()
	d.forgetOutcome()
	d.changed(d.noteSection)
}

// changed brings all that depends on the boxes in line with them.
func (d *Desk) changed(useSection func(string)) {
	d.work.Advance()
	d.Trials.dropStale()
	d.fill()
	d.derive(useSection)
	for _, f := range Fields() {
		if d.Box(f).Forgot() {
			d.page.Notice.Say("Undo has forgotten the oldest text of this box, to save memory.")
		}
	}
}

// fill puts the texts into the fields, if this is the desk that is shown.
func (d *Desk) fill() {
	d.Revision.Advance()
	if d.page.Desk != d {
		return
	}
	for _, f := range Fields() {
		d.page.host.Show(f, d.Box(f).Text().Editable())
	}
	d.annotate()
}

// prepare calls use with w, once a generated input of it has been made. The
// recipe must have been checked.
func (d *Desk) prepare(tag job.Tag, w draft.Work, use func(draft.Work)) {
	if !w.Input.Generated() || w.Input.Value != "" {
		use(w)
		return
	}
	// A recipe's input has at most this many bytes for each unit of its size.
	const bytesPerSize = 500
	recipe := w.Input.Recipe
	d.page.Jobs.Run(tag, recipe.Size*bytesPerSize, func() {
		value, err := d.Problem.Generate(recipe)
		if err != nil {
			d.page.Notice.Report(err)
			return
		}
		w.Input = box.NewText(value)
		w.Input.Recipe = recipe
		use(w)
	})
}
