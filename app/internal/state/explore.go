package state

import (
	"slices"

	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/app/internal/draft"
	"github.com/podium/podium/app/internal/job"
	"github.com/podium/podium/solver/problem"
)

// Pick returns the chosen team or case, or -1.
func (d *Desk) Pick() int {
	if !d.View.Picked {
		return -1
	}
	return d.View.Pick
}

// Choose chooses a team or a case. That is no edit, so a link stays a link.
func (d *Desk) Choose(index int) {
	if index != d.Pick() {
		d.look(draft.View{Pick: index, Picked: true})
	}
}

// Results returns the results of the last round that the user has changed.
func (d *Desk) Results() string { return d.View.Results }

// ChangeResults changes them. That is no edit either.
func (d *Desk) ChangeResults(results string) {
	view := d.View
	view.Results = results
	d.look(view)
}

func (d *Desk) look(v draft.View) {
	d.View = v
	d.work.Advance()
	d.Revision.Advance()
	if d.visit == nil {
		d.Drafts.save()
	}
}

// lookAtFailure lets go of a chosen team or case if a new output is wrong only
// elsewhere, so that the picture goes to the failure.
func (d *Desk) lookAtFailure() {
	v := d.Verdict
	if v == nil || v.Status != problem.WrongAnswer || !d.View.Picked || d.Lesson.Hidden {
		return
	}
	failing := v.FailedCases
	if failing == nil {
		failing = v.Culprits
	}
	if !slices.Contains(failing, d.View.Pick) {
		d.look(draft.View{})
	}
}

// Send puts an output that was built in the picture into "Your output".
func (d *Desk) Send(output string) {
	view := d.View // the user is still at work there
	d.Put(OutputField, box.NewText(output))
	d.look(view)
	d.page.Notice.Say("Sent to Your output.")
}

// ShowSample starts afresh from a sample.
func (d *Desk) ShowSample(sample problem.Sample) { d.Load(box.NewText(sample.Input), box.Text{}) }

// A shownMistake is the usual mistake that the boxes were loaded with.
type shownMistake struct {
	problem.Mistake
	tag job.Tag
}

// Mistake returns the usual mistake that the boxes show, or nil.
func (d *Desk) Mistake() *problem.Mistake {
	if !d.mistake.tag.Current() {
		return nil
	}
	return &d.mistake.Mistake
}

// ShowMistake loads the input that shows a mistake, with the wrong output.
func (d *Desk) ShowMistake(m problem.Mistake) {
	d.Load(box.NewText(m.Input), box.NewText(m.Output))
	d.mistake = shownMistake{Mistake: m, tag: d.checked}
	d.RevealInput()
}

// RevealInput scrolls to the input.
func (d *Desk) RevealInput() { d.page.host.Reveal(InputField) }

// Isolate makes one case the whole input.
func (d *Desk) Isolate(index int) {
	solution, output := d.Solution, d.Output.Text().Value
	if solution == nil {
		return
	}
	d.page.Jobs.Run(d.checked, len(output), func() {
		caseInput, caseOutput := solution.Isolate(index, output)
		d.Load(box.NewText(caseInput), box.NewText(caseOutput))
	})
}
