package state

// replace is for a change by the user that was not made in a field. It can be undone.
func (s *State) replace(d *Desk, work Work) {
	if work != d.Work {
		if d.redo = nil; d.Work != (Work{}) {
			d.undo.push(d.Work)
		}
	}
	s.swap(d, work)
}

// swap also puts the work into the fields.
func (s *State) swap(d *Desk, work Work) {
	if work.Input != d.Input {
		d.pick = -1
	}
	d.typed = false
	s.edit(d, work)
	s.Fill()
}

// edit is for any change by the user. It is saved.
func (s *State) edit(d *Desk, work Work) {
	if d.visit != nil {
		s.endVisit(d, work)
	}
	s.change(d, work)
	s.save(d)
}

// restore is for work that comes from a draft or a link.
func (s *State) restore(d *Desk, work Work) {
	d.Result, d.pick, d.Unsaved = Result{}, -1, nil
	d.restored, d.typed = work.Answer.Size > 0, false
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
	if d.Answer.Value != "" && d.typed { // otherwise replace has kept it
		d.undo.push(d.Work)
	}
	if d.Answer = newText(output); d.visit == nil {
		s.save(d)
	}
	s.Fill()
}
