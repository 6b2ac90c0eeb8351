package state

import "slices"

// A history holds the work that was replaced, and the work that was undone.
type history struct{ undo, redo stack }

// A stack has its latest work last.
type stack []Work

// push forgets the oldest work beyond a limit. Large texts have a lower limit of
// their own, so that they neither fill the memory nor push out what was typed.
func (s *stack) push(w Work) {
	const most, mostLarge = 50, 2
	*s = append(*s, w)
	large := 0
	for i, kept := range slices.Backward(*s) {
		if kept.Input.Held || kept.Answer.Held {
			large++
		}
		if large > mostLarge || len(*s)-i > most {
			*s = slices.Delete(*s, i, i+1)
			return
		}
	}
}

// CanUndo reports whether [State.Undo] and [State.Redo] would do anything.
func (d *Desk) CanUndo() (undo, redo bool) { return len(d.undo) > 0, len(d.redo) > 0 }

// Undo brings back what was last replaced.
func (s *State) Undo() { s.travel(&s.Desk.undo, &s.Desk.redo) }

// Redo brings back what Undo last took away, with anything typed before it.
func (s *State) Redo() { s.travel(&s.Desk.redo, &s.Desk.undo) }

func (s *State) travel(from, to *stack) {
	if last := len(*from) - 1; last >= 0 {
		work := (*from)[last]
		*from = slices.Delete(*from, last, last+1)
		to.push(s.Desk.Work)
		s.swap(s.Desk, work)
	}
}

// UndoKey is for the undo key of a field, and reports whether it has acted.
// After typing, the key is the field's own.
func (s *State) UndoKey() bool {
	ours := !s.Desk.typed && len(s.Desk.undo) > 0
	if ours {
		s.Undo()
	}
	return ours
}
