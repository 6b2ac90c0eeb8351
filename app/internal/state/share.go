package state

import (
	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/app/internal/draft"
	"github.com/podium/podium/app/internal/job"
	"github.com/podium/podium/solver/link"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/table"
)

// Shared is how sharing went.
type Shared struct {
	URL      string // empty while it is being made, or if the work is too large
	TooLarge bool
	Refused  bool // whether the browser refused the clipboard
	Exercise bool // whether the link hides the answer from its reader

	tag job.Tag
}

// Shared returns how sharing went, for as long as the link would be the same.
func (d *Desk) Shared() (shared Shared, current bool) { return d.shared, d.shared.tag.Current() }

// CloseShared forgets how sharing went.
func (d *Desk) CloseShared() { d.shared = Shared{} }

// Share copies a link to the desk.
func (d *Desk) Share() { d.ShareAs(d.shared.tag.Current() && d.shared.Exercise) }

// ShareAs copies a link to the desk, or to an exercise that is made of it.
func (d *Desk) ShareAs(exercise bool) {
	work, host := d.Work(), d.page.host
	work.Language = ""
	if work.Code.Size > 0 {
		work.Language = string(d.Language())
	}
	if exercise {
		work = d.exercise()
	}
	l := link.Link{Problem: d.Problem.ID}
	if !work.Same(draft.Work{}) {
		l.Work = linkWorkOf(work)
	}
	size := work.Output.Size + work.Code.Size
	if !work.Input.Generated() {
		size += work.Input.Size
	}

	d.work.Advance() // so that an earlier link that is still being made is dropped
	tag := job.TagOf(&d.work)
	d.shared = Shared{Exercise: exercise, tag: tag}
	const compressionCost = 16 // against reading the same text
	d.page.Jobs.Run(tag, size*compressionCost, func() {
		fragment, err := l.Fragment()
		if err != nil || max(work.Input.Size, work.Output.Size, work.Code.Size) > problem.MaxText {
			d.shared.TooLarge = true
			return
		}
		d.shared.URL = host.Address() + "#" + fragment
		host.Copy(d.shared.URL, func(err error) {
			if tag.Current() {
				d.shared.Refused = err != nil
			}
		})
	})
}

func linkWorkOf(w draft.Work) *link.Work {
	return &link.Work{
		Input:    w.Input.Value,
		Recipe:   w.Input.Recipe,
		Output:   w.Output.Value,
		Source:   w.Code.Value,
		Language: w.Language,
		Pick:     w.View.Pick,
		Picked:   w.View.Picked,
		Results:  w.View.Results,

		NameColumn:     w.Choice.Name,
		ScoreColumn:    w.Choice.Score,
		OpponentColumn: w.Choice.Opponent,
		KeepTies:       w.Choice.KeepTies,

		Hidden: w.Lesson.Hidden,
		Note:   w.Lesson.Note,
	}
}

func workOf(w link.Work) draft.Work {
	work := draft.Work{
		Input:    box.NewText(w.Input),
		Output:   box.NewText(w.Output),
		Code:     box.NewText(w.Source),
		Language: w.Language,
		View:     draft.View{Pick: w.Pick, Picked: w.Picked, Results: w.Results},
		Lesson:   draft.Lesson{Hidden: w.Hidden, Note: shortNote(w.Note)},
		Choice:   table.Choice{Name: w.NameColumn, Score: w.ScoreColumn, Opponent: w.OpponentColumn, KeepTies: w.KeepTies},
	}
	work.Input.Recipe = w.Recipe
	return work
}
