package state

import (
	"github.com/podium/podium/solver/link"
	"github.com/podium/podium/solver/problem"
)

// Shared is how sharing went. It stands until the work changes.
type Shared struct {
	URL    string // empty if the work is too large for a link
	Copied bool
}

// Share copies a link to the desk.
func (s *State) Share() {
	d := s.Desk
	l := link.Link{Problem: d.Problem.ID}
	size := d.Answer.Size
	if d.Input.Recipe.Shape == "" {
		size += d.Input.Size
	}
	if d.Work != (Work{}) {
		l.Work = &link.Work{Input: d.Input.Value, Recipe: d.Input.Recipe, Output: d.Answer.Value, Pick: d.pick, Picked: d.pick >= 0}
	}
	const compressionCost = 16 // against reading the same text
	s.work(size*compressionCost, func() {
		fragment, err := l.Fragment()
		if err != nil || max(d.Input.Size, d.Answer.Size) > problem.MaxText {
			s.Shared = &Shared{}
			return
		}
		url := s.host.Address() + "#" + fragment
		s.host.Copy(url, func(err error) { s.Shared = &Shared{url, err == nil} })
	})
}
