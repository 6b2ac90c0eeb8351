package state

// There are three ways to give a desk new work. [State.edit] is for a change in
// a field, [State.replace] for any other change by the user, and [State.restore]
// for work that was kept somewhere. All end in [State.change].

func (s *State) edit(d *Desk, work Work) {
	if d.visit != nil {
		s.endVisit(d, work)
	}
	s.change(d, work)
	s.save(d)
}

// replace can be undone.
func (s *State) replace(d *Desk, work Work) {
	if previous := d.Work; previous != work && (previous != Work{} || d.previous == nil) {
		d.previous, d.undone = &previous, false
	}
	if work.Input != d.Input {
		d.pick = -1
	}
	d.typed = false
	s.edit(d, work)
	s.Fill()
}

func (s *State) restore(d *Desk, work Work) {
	d.Result, d.previous, d.pick, d.Unsaved = Result{}, nil, -1, nil
	d.labelled, d.restored, d.typed = "", work.Answer.Size > 0, false
	s.change(d, work)
	s.Fill()
}

// change takes new work, and works out again what depends on it.
func (s *State) change(d *Desk, work Work) {
	if work.Input != d.Input {
		d.Result = Result{}
	}
	d.Work, d.Verdict, s.Shared = work, nil, nil
	size := len(work.Answer.Value)
	if d.Result == (Result{}) {
		size += work.Input.cost()
	}
	s.work(size, func() {
		if d.Result == (Result{}) {
			s.solve(d)
		}
		if d.Verdict == nil {
			d.check()
		}
	})
}

func (s *State) solve(d *Desk) {
	d.solve()
	s.takeLabelledOutput(d)
	if d.Input.Recipe.Shape != "" {
		s.Fill()
	}
	if d.Fresh = d.Input.Held; d.Fresh {
		s.host.After(paintTime, func() { d.Fresh = false })
	}
}

// takeLabelledOutput moves an output section of the input to "Your output", but
// only when it is new: the user may have changed that field since.
func (s *State) takeLabelledOutput(d *Desk) {
	output, restored := "", d.restored
	if d.restored = false; d.Refusal != nil {
		return
	}
	if d.Solution != nil {
		output = d.Solution.Remarks().Output
	}
	isNew := output != "" && output != d.labelled && !restored
	if d.labelled = output; !isNew {
		return
	}
	if previous := d.Work; previous.Answer.Value != "" && (d.typed || d.previous == nil) {
		d.previous, d.undone = &previous, false
	}
	if d.Answer = newText(output); d.visit == nil {
		s.save(d)
	}
	s.Fill()
}

// UndoLabel names what [State.Undo] would do, or is empty if nothing.
func (d *Desk) UndoLabel() string {
	switch {
	case d.previous == nil:
		return ""
	case d.undone:
		return "Redo"
	}
	return "Undo"
}

// Undo swaps the work with what was last replaced, so it loses nothing itself.
func (s *State) Undo() {
	d := s.Desk
	if d.previous == nil {
		return
	}
	work, undone := *d.previous, d.undone
	d.previous = nil
	s.replace(d, work)
	d.undone = !undone
}

// UndoKey is for the undo key of a field, and reports whether it has acted.
// After typing, the key is the field's own.
func (s *State) UndoKey() bool {
	ours := !s.Desk.typed && s.Desk.UndoLabel() == "Undo"
	if ours {
		s.Undo()
	}
	return ours
}
