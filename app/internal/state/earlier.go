package state

import "slices"

// worthKeeping reports whether w holds anything of the user's.
func (d *Desk) worthKeeping(w Work) bool {
	return w.Answer.Size > 0 || w.Input != Text{} && d.sampleOf(w) < 0
}

// same reports whether two works would be saved alike.
func (w Work) same(other Work) bool {
	return w.Answer.Value == other.Answer.Value && w.Input.Recipe == other.Input.Recipe &&
		(w.Input.Recipe.Shape != "" || w.Input.Value == other.Input.Value)
}

// setAside keeps own, which is about to give way to next without the user having
// seen it go. It also keeps what is stored, which another tab may have written.
func (s *State) setAside(d *Desk, own, next Work) {
	for _, w := range append(append(s.read(d, d.earlierKey()), s.read(d, d.draftKey())...), own) {
		if d.worthKeeping(w) && !w.same(next) && !slices.ContainsFunc(d.earlier, w.same) {
			d.earlier, d.earlierChanged = append(d.earlier, w), true
		}
	}
}

// Adopt starts afresh from a text that was entered while the page was loading.
func (s *State) Adopt(input string) {
	if d := s.Desk; d.visit == nil {
		s.setAside(d, d.Work, Work{Input: newText(input)})
	}
	s.Load(input)
}

// Earlier counts the drafts that were set aside, and reports whether all of them
// would survive a reload.
func (d *Desk) Earlier() (count int, saved bool) {
	return len(d.earlier), !slices.ContainsFunc(d.earlier, func(w Work) bool { return !w.Input.savable() || !w.Answer.savable() })
}

// RestoreEarlier brings back the latest of them, and sets the work aside in turn.
func (s *State) RestoreEarlier() {
	d := s.Desk
	if len(d.earlier) == 0 {
		return
	}
	work := d.earlier[len(d.earlier)-1]
	d.earlier, d.earlierChanged = d.earlier[:len(d.earlier)-1], true
	if d.worthKeeping(d.Work) {
		d.earlier = append([]Work{d.Work}, d.earlier...)
	}
	s.restore(d, work)
	s.save(d)
}

// DiscardEarlier forgets the latest of them.
func (s *State) DiscardEarlier() {
	d := s.Desk
	d.earlier, d.earlierChanged = d.earlier[:max(len(d.earlier)-1, 0)], true
	s.save(d)
}
