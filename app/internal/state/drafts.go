package state

import (
	"slices"

	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/app/internal/draft"
	"github.com/podium/podium/app/internal/job"
)

// Drafts saves a desk's own work, and lists the other drafts of its problem.
type Drafts struct {
	Unsaved error // why the desk's own work would not survive a reload
	Others  []Listed

	desk    *Desk
	store   draft.Store
	own     draft.Draft // where the desk's own work is saved
	written bool        // whether this tab wrote own, and did not only read it
	due     bool        // whether a save has been put off
}

// Listed is a row of the list of drafts. A discarded one keeps its row, so that
// it can be brought back and a second click finds no other draft in its place.
type Listed struct {
	draft.Draft
	Discarded bool
}

// Saved reports whether the store holds all of the desk's own work.
func (ds *Drafts) Saved() bool { return ds.own.Key != "" && ds.Unsaved == nil && !ds.due }

// open takes up the draft with a key, or else the latest, or else the first
// sample.
func (ds *Drafts) open(key string) draft.Work {
	all, damaged := ds.store.All()
	if damaged {
		ds.desk.page.Notice.Say("A saved draft could not be read.")
	}
	if len(all) == 0 {
		return draft.Work{Input: box.NewText(ds.desk.Problem.Samples[0].Input)}
	}
	index := slices.IndexFunc(all, func(d draft.Draft) bool { return d.Key == key })
	ds.switchTo(all[max(index, 0)])
	return ds.own.Work
}

// switchTo leaves the desk's draft as it is in the store, and takes up another.
// After the zero Draft, the next save makes a new one.
func (ds *Drafts) switchTo(next draft.Draft) {
	ds.own = next
	ds.written = false
	ds.due = false
	ds.Unsaved = nil
	ds.list()
}

// save stores the desk's own work, at once unless that would delay a key.
func (ds *Drafts) save() {
	work := ds.desk.ownWork()
	wasDue := ds.due
	ds.due = true
	switch {
	case !work.Input.Held && !work.Output.Held:
		ds.flush()
	case !wasDue:
		ds.desk.page.Jobs.Later(job.TagOf(), 2*job.PaintTime, ds.flush)
	}
}

// flush does a save that is due.
func (ds *Drafts) flush() {
	if ds.due {
		ds.write(draft.Draft{Work: ds.desk.ownWork(), Time: ds.desk.page.host.Now()})
	}
}

func (ds *Drafts) write(next draft.Draft) {
	key := ds.own.Key
	ds.own, ds.Unsaved = ds.store.Save(ds.own, next.Work, next.Time)
	ds.written, ds.due = true, false
	ds.desk.Revision.Advance()
	if ds.own.Key != key {
		ds.list()
	}
}

// sync catches up with a change to the store. If another tab has gone on from
// work that was entered here, this tab's version is saved beside it.
func (ds *Drafts) sync() {
	lost := ds.own.Key != "" && !ds.store.Holds(ds.own)
	work := ds.desk.ownWork()
	switch {
	case ds.due:
		ds.flush()
	case lost && (!ds.written || !ds.store.Valuable(work)):
		ds.switchTo(draft.Draft{})
	case lost && ds.store.Gone(ds.own):
		ds.switchTo(draft.Draft{})
		ds.Unsaved = draft.ErrDiscarded
	case lost || ds.Unsaved == draft.ErrTooMany: //nolint:errorlint // the store does not wrap it
		ds.write(draft.Draft{Work: work, Time: ds.own.Time})
	}
	ds.list()
}

// list reads the other drafts again. Discarded ones stay in their rows.
func (ds *Drafts) list() {
	all, _ := ds.store.All()
	var rows []Listed
	for _, d := range all {
		isOwn := d.Key == ds.own.Key && d.Same(ds.own.Work)
		if !isOwn && ds.store.Valuable(d.Work) {
			rows = append(rows, Listed{Draft: d})
		}
	}
	for i, row := range ds.Others {
		if row.Discarded {
			at := min(i, len(rows))
			rows = append(rows, row)
			copy(rows[at+1:], rows[at:])
			rows[at] = row
		}
	}
	ds.Others = rows
	ds.desk.Revision.Advance()
}

// row returns the index of a row, or -1 if the list has changed since it was drawn.
func (ds *Drafts) row(wanted Listed) int {
	return slices.IndexFunc(ds.Others, func(row Listed) bool {
		return row.Key == wanted.Key && row.Discarded == wanted.Discarded && row.Same(wanted.Work)
	})
}

// Open puts a listed draft on the desk. The work that was there joins the list.
func (ds *Drafts) Open(row Listed) {
	d := ds.desk
	d.prepare(job.TagOf(&d.work), row.Work, func(work draft.Work) {
		ds.flush()
		d.endVisit()
		d.present(work)
		ds.switchTo(row.Draft)
		ds.sync()
	})
}

// Discard removes a listed draft from the store.
func (ds *Drafts) Discard(row Listed) {
	if i := ds.row(row); i >= 0 && ds.store.Discard(row.Draft) {
		ds.Others[i].Discarded = true
	}
	ds.sync()
}

// Restore takes back a Discard.
func (ds *Drafts) Restore(row Listed) {
	i := ds.row(row)
	if i < 0 {
		return
	}
	if _, err := ds.store.Save(draft.Draft{}, row.Work, row.Time); err != nil {
		ds.desk.page.Notice.Report(err)
		return
	}
	ds.Others = slices.Delete(ds.Others, i, i+1)
	ds.list()
}
