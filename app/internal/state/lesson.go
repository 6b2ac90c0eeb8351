package state

import (
	"strings"
	"time"

	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/app/internal/draft"
	"github.com/podium/podium/app/internal/job"
	"github.com/podium/podium/app/internal/program"
	"github.com/podium/podium/solver/problem"
)

// MaxNote is the most characters that the page lets a note have.
const MaxNote = 2000

// shortNote bounds a note from a link, which could be of any size.
func shortNote(note string) string {
	const mostBytes = 4 * MaxNote
	return strings.ToValidUTF8(note[:min(len(note), mostBytes)], "")
}

// Hide hides the answer, or reveals it. An exercise that is revealed becomes the
// user's own work, so that a reload does not hide it again.
func (d *Desk) Hide(hidden bool) {
	d.Lesson.Hidden = hidden
	d.edited()
}

// WriteNote sets the note, and copies the link again with it.
func (d *Desk) WriteNote(note string) {
	exercise := d.shared.Exercise
	d.Lesson.Note = shortNote(note)
	d.edited()
	d.ShareAs(exercise)
}

// RemoveNote removes the note.
func (d *Desk) RemoveNote() {
	d.Lesson.Note = ""
	d.edited()
}

// exercise returns the work without all that could give its answer away.
func (d *Desk) exercise() draft.Work {
	w := draft.Work{Input: d.Input.Text(), Choice: d.Choice, Lesson: draft.Lesson{Hidden: true, Note: d.Lesson.Note}}
	if d.Solution != nil && d.section != "" {
		w.Input = box.NewText(d.Solution.InputText())
	}
	return w
}

// Stepping reports whether the user is stepping through the algorithm.
func (d *Desk) Stepping() bool { return d.stepping && !d.Lesson.Hidden }

// ToggleSteps opens or closes the steps.
func (d *Desk) ToggleSteps() {
	d.stepping = !d.stepping
	d.Revision.Advance()
}

// Later does something after a delay, and redraws, unless the tag is stale by then.
func (d *Desk) Later(tag job.Tag, delay time.Duration, do func()) {
	d.page.Jobs.Later(tag, delay, func() {
		do()
		d.Revision.Advance()
	})
}

// OpenReference puts a reference solution into the editor.
func (d *Desk) OpenReference(r problem.Reference) {
	d.Put(CodeField, box.NewText(r.Source))
	d.ChooseLanguage(program.Language(r.Language))
	d.page.host.Reveal(CodeField)
}
