package state

import (
	"github.com/podium/podium/app/internal/draft"
	"github.com/podium/podium/app/internal/job"
)

// A visit is a link that a desk shows in place of the user's own work. Nothing
// is saved of it until the user edits it, and then it becomes a new draft.
type visit struct {
	fragment string
	broken   error // why the link cannot be opened
	own      draft.Work
}

// ownWork returns the user's work, whether or not a link hides it.
func (d *Desk) ownWork() draft.Work {
	if d.visit != nil {
		return d.visit.own
	}
	return d.Work()
}

// open is for the first time that a desk is asked for. It returns what the tab
// remembers, and leaves the user's own work behind an empty visit, so that
// nothing is made or solved which a link is about to hide.
func (d *Desk) open() draft.Session {
	if d.opened {
		return draft.Session{}
	}
	_, tab := d.page.host.Storages()
	session := draft.LoadSession(tab, d.Problem.ID)
	for _, f := range Fields() {
		for _, text := range session.Histories[string(f)] {
			d.Box(f).Set(text)
		}
	}
	d.opened = true
	d.visit = &visit{own: d.Drafts.open(session.DraftKey)}
	return session
}

// suspend stores all that a reload would otherwise lose.
func (d *Desk) suspend() {
	d.Drafts.flush()
	session := draft.NewSession(d.Drafts.own.Key, d.View)
	if d.visit != nil {
		session.Fragment = d.visit.fragment
	}
	for _, f := range Fields() {
		session.Histories[string(f)] = d.Box(f).History()
	}
	_, tab := d.page.host.Storages()
	session.Save(tab, d.Problem.ID)
}

// showLink shows the work of a link, and then calls done.
func (d *Desk) showLink(tag job.Tag, v visit, work draft.Work, done func()) {
	if session := d.open(); session.Fragment == v.fragment {
		work.View = session.View
	}
	if d.visit != nil && d.visit.fragment == v.fragment {
		done()
		return
	}
	d.prepare(tag, work, func(work draft.Work) {
		d.Drafts.flush()
		v.own = d.ownWork()
		d.visit = &v
		d.present(work)
		done()
	})
}

// showOwn shows the user's own work, and then calls done.
func (d *Desk) showOwn(tag job.Tag, done func()) {
	d.open()
	if d.visit == nil {
		done()
		return
	}
	d.prepare(tag, d.visit.own, func(work draft.Work) {
		if d.visit != nil {
			d.visit = nil
			d.present(work)
		}
		done()
	})
}

// endVisit makes what the desk shows the user's own. Their earlier work stays
// behind as a listed draft.
func (d *Desk) endVisit() {
	if d.visit == nil {
		return
	}
	host := d.page.host
	if host.Fragment() == d.visit.fragment {
		host.ReplaceFragment("p=" + d.Problem.ID)
	}
	d.visit = nil
	d.Drafts.switchTo(draft.Draft{})
}

// Fragment returns the fragment that leads to what the desk shows.
func (d *Desk) Fragment() string {
	if d.visit != nil && d.visit.fragment != "" && d.visit.broken == nil {
		return d.visit.fragment
	}
	return "p=" + d.Problem.ID
}

// BrokenLink returns why the link in the address cannot be opened, or nil.
func (d *Desk) BrokenLink() error {
	if d.visit == nil {
		return nil
	}
	return d.visit.broken
}

// Visiting reports whether the desk shows something other than the user's own
// work.
func (d *Desk) Visiting() bool { return !d.opened || d.visit != nil }

// HidesOwnWork reports whether the desk shows a link, with work of the user's
// behind it.
func (d *Desk) HidesOwnWork() bool {
	return d.visit != nil && d.visit.fragment != "" && d.Drafts.store.Valuable(d.visit.own)
}
