package state

import (
	"slices"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
)

// Type takes the text of a field after the user has changed it.
func (s *State) Type(f Field, value string) {
	d, work := s.Desk, s.Desk.Work
	text := newText(value)
	// A key never takes a text out of its field, whatever limit it crosses.
	const manyKeys = 1000
	text.Held = text.Held && len(value) > len(work.text(f).editable())+manyKeys
	held := text.Held || work.text(f).Held
	*work.text(f) = text
	if held {
		s.replace(d, work)
		return
	}
	d.typed = true
	s.edit(d, work)
}

// Paste is offered a paste of about size bytes before it enters a field, and
// reports whether it has taken it. It takes a text that is too large for the
// field, and a whole input of any problem that would otherwise be glued to a
// sample.
func (s *State) Paste(f Field, size int, read func() string) bool {
	if size <= maxEditableSize {
		text := read()
		whole := f == InputField && s.Desk.Sample() >= 0 && slices.ContainsFunc(s.Desks, func(d *Desk) bool { return d.Problem.Fits(text) })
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
		finish := s.announce(file.Size)
		file.Read(func(contents string, err error) {
			finish()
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
func (d *Desk) Sample() int { return d.sampleOf(d.Work) }

func (d *Desk) sampleOf(w Work) int {
	return slices.IndexFunc(d.Problem.Samples, func(sample problem.Sample) bool { return sample.Input == w.Input.Value })
}

// MoveTo takes the input to another problem.
func (s *State) MoveTo(id string) {
	work, d := s.Desk.Work, s.deskOf(id)
	work.Input.Recipe = problem.Recipe{}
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
