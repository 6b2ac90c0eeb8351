package state

import (
	"slices"
	"strings"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
)

// Type takes the text of a field after the user has changed it.
func (s *State) Type(f Field, value string) {
	d, work := s.Desk, s.Desk.Work
	text := newText(value)
	held := text.Held || work.text(f).Held
	*work.text(f) = text
	if held {
		s.replace(d, work)
		return
	}
	d.typed = true
	s.change(d, work)
}

// Paste is offered a paste of about size bytes before it enters a field, and
// reports whether it has taken it. It takes a text that is too large for the
// field, and a whole input that would otherwise be glued to a sample.
func (s *State) Paste(f Field, size int, read func() string) bool {
	d := s.Desk
	if size <= maxEditableSize {
		text := read()
		whole := f == InputField && d.Sample() >= 0 && strings.Contains(text, "\n") && d.Problem.Fits(text)
		if !whole && !newText(text).Held {
			return false
		}
	}
	s.Open(f, File{Size: size, Read: func(done func(string, error)) { done(read(), nil) }})
	return true
}

// Open puts a file in place of the text of a field.
func (s *State) Open(f Field, file File) {
	d := s.Desk
	if file.Size > problem.MaxText {
		s.put(d, f, Text{Size: file.Size, Held: true, Name: file.Name})
		return
	}
	s.work(file.Size, func() {
		s.jobs++
		file.Read(func(contents string, err error) {
			s.jobs--
			if err != nil {
				s.notify("The file could not be read: " + err.Error())
				return
			}
			text := newText(solver.Decode(contents))
			text.Name = file.Name
			s.put(d, f, text)
		})
	})
}

// ChooseFile asks for a file for a field.
func (s *State) ChooseFile(f Field) { s.host.ChooseFile(f) }

// Clear empties a field.
func (s *State) Clear(f Field) {
	s.put(s.Desk, f, Text{})
	s.host.Select(f, 0, 0)
}

// Load starts afresh from an input.
func (s *State) Load(input string) { s.replace(s.Desk, Work{Input: newText(input)}) }

// Sample returns the index of the sample that the input is, or -1.
func (d *Desk) Sample() int {
	return slices.IndexFunc(d.Problem.Samples, func(sample problem.Sample) bool { return sample.Input == d.Input.Value })
}

// MoveTo takes the input to another problem.
func (s *State) MoveTo(id string) {
	work, d := s.Desk.Work, s.deskOf(id)
	s.host.PushFragment("p=" + id)
	s.show(d)
	s.replace(d, work)
}

// Point selects the place of a refusal in a field.
func (s *State) Point(f Field, at *problem.Error) {
	if text := s.Desk.text(f); !text.Held {
		s.host.Select(f, text.position(at.Start), text.position(at.End))
	}
}

func (s *State) put(d *Desk, f Field, text Text) {
	work := d.Work
	*work.text(f) = text
	s.replace(d, work)
}

// replace makes a change that did not come from a field, and can be undone.
func (s *State) replace(d *Desk, work Work) {
	if previous := d.Work; previous != work && (previous != Work{} || d.previous == nil) {
		d.previous, d.undone = &previous, false
	}
	if work.Input != d.Input {
		d.pick = -1
	}
	d.typed = false
	s.change(d, work)
	s.fill()
}

// change takes new work, and works out again what depends on it.
func (s *State) change(d *Desk, work Work) {
	size := len(work.Answer.Value)
	if work.Input != d.Input {
		d.Result, size = Result{}, size+len(work.Input.Value)
	}
	d.Work, d.Verdict = work, nil
	s.work(size, func() {
		if d.Solution == nil && d.Refusal == nil {
			d.solve()
			s.takeLabelledOutput(d)
			if d.Fresh = d.Input.Held; d.Fresh {
				s.host.After(paintTime, func() { d.Fresh = false })
			}
		}
		if d.Verdict == nil {
			d.check()
		}
	})
}

// takeLabelledOutput moves an output section of the input to "Your output", but
// only when it is new: the user may have changed that field since.
func (s *State) takeLabelledOutput(d *Desk) {
	if d.Refusal != nil {
		return
	}
	output := ""
	if d.Solution != nil {
		output = d.Solution.Remarks().Output
	}
	isNew := output != "" && output != d.labelled
	if d.labelled = output; !isNew {
		return
	}
	if previous := d.Work; previous.Answer.Value != "" && (d.typed || d.previous == nil) {
		d.previous, d.undone = &previous, false
	}
	d.Answer = newText(output)
	s.fill()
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
