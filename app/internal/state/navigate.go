package state

import (
	"fmt"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/link"
)

// A visit is a link that a desk shows in place of the user's own work. The
// draft stays as it is until the user changes something.
type visit struct {
	fragment string // empty if the link is broken
	own      Work
	history  history // of own
}

// Navigate shows what the address asks for.
func (s *State) Navigate() {
	// zlib unpacks to at most about a thousand times its size.
	fragment := s.host.Fragment()
	s.work(len(fragment)*1000, func() {
		if fragment == s.host.Fragment() {
			s.follow(fragment)
		}
	})
}

func (s *State) follow(fragment string) {
	l, err := link.Parse(fragment)
	d := s.deskOf(l.Problem)
	switch {
	case d != nil:
	case l.Problem != "" && err == nil:
		_, unknown := solver.Find(l.Problem)
		d, err = s.Desk, fmt.Errorf("this link is cut, damaged or from a newer Podium: %w", unknown)
	default:
		d = s.Desks[0]
	}
	if err == nil && l.Work != nil && l.Work.Recipe.Shape != "" {
		if err = d.Problem.CheckRecipe(l.Work.Recipe); err != nil {
			err = fmt.Errorf("this link asks for a test that cannot be made: %w", err)
		}
	}

	s.show(d)
	switch {
	case err != nil:
		s.beginVisit(d, "", link.Work{})
		d.Refusal = err
	case l.Work == nil && d.visit != nil:
		own := d.visit.own
		d.history, d.visit = d.visit.history, nil
		s.restore(d, own)
	case l.Work != nil && (d.visit == nil || d.visit.fragment != fragment):
		s.beginVisit(d, fragment, *l.Work)
	}
}

func (s *State) beginVisit(d *Desk, fragment string, w link.Work) {
	if d.visit == nil {
		d.visit = &visit{own: d.Work, history: d.history}
	}
	d.visit.fragment, d.history = fragment, history{}
	s.restore(d, Work{Input: inputText(w.Input, w.Recipe), Answer: newText(w.Output)})
	if w.Picked {
		d.pick = w.Pick
	}
}

// endVisit makes the work of a link the user's own, and sets their draft aside.
func (s *State) endVisit(d *Desk, work Work) {
	s.setAside(d, d.visit.own, work)
	if d.visit.fragment == "" {
		d.Refusal = nil
	}
	if d.visit = nil; d == s.Desk {
		s.host.ReplaceFragment(d.Fragment())
	}
}

// Fragment returns the fragment that leads to what the desk shows.
func (d *Desk) Fragment() string {
	if d.visit != nil && d.visit.fragment != "" {
		return d.visit.fragment
	}
	return "p=" + d.Problem.ID
}

// Visiting reports whether the desk shows a link, and whether the user has a
// draft behind it.
func (d *Desk) Visiting() (visiting, hasDraft bool) {
	return d.visit != nil, d.visit != nil && d.worthKeeping(d.visit.own)
}
