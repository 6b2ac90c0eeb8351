package box

import (
	"slices"
	"unicode/utf8"

	"github.com/podium/podium/app/internal/job"
)

// The limits of a history. Large texts have a limit of their own, so that they
// neither fill the memory nor push out what was typed.
const (
	MaxLargeSteps = 3
	maxSmallBytes = 16 << 20
)

// A Box holds a text and one history, which keys and buttons share. Every change
// goes through it, so Undo gives only texts that the box has held.
type Box struct {
	Revision job.Revision // of the text

	text       Text
	undo, redo []Text    // the nearest last
	run        keystroke // the kind of edit that would join the last step
	forgot     bool
}

// Text returns the text.
func (b *Box) Text() Text { return b.text }

// Set replaces the text, as one step of the history. The first text of a box
// cannot be undone.
func (b *Box) Set(text Text) {
	b.run = noKeystroke
	if b.Revision.Count() == 0 {
		b.hold(text)
		return
	}
	if !text.Same(b.text) {
		b.beginStep()
		b.hold(text)
	}
}

// Type takes the contents of the text area after the user has changed them. A
// run of added characters is one step, and so is a run of deleted ones.
func (b *Box) Type(value string) {
	if value == b.text.Editable() {
		return
	}
	text := NewText(value)
	text.Typed = true
	removed, added := difference(b.text.Editable(), value)
	if utf8.RuneCountInString(added) <= 1 {
		text.Held = false // a key never takes a text out of its box, whatever limit it crosses
	}
	this, next := keystrokeOf(removed, added)
	if this == noKeystroke || this != b.run {
		b.beginStep()
	}
	b.run = next
	b.hold(text)
}

// CanUndo reports whether [Box.Undo] would do anything.
func (b *Box) CanUndo() bool { return len(b.undo) > 0 }

// CanRedo reports whether [Box.Redo] would do anything.
func (b *Box) CanRedo() bool { return len(b.redo) > 0 }

// Undo goes one step back.
func (b *Box) Undo() { b.travel(&b.undo, &b.redo) }

// Redo goes one step forward again.
func (b *Box) Redo() { b.travel(&b.redo, &b.undo) }

func (b *Box) travel(from, to *[]Text) {
	if len(*from) == 0 {
		return
	}
	last := len(*from) - 1
	text := (*from)[last]
	*from = slices.Delete(*from, last, last+1)
	*to = append(*to, b.text)
	b.run = noKeystroke
	b.hold(text)
}

// History returns every text within reach, ending with the present one. Steps
// that were undone come before it, so that a new edit does not lose them.
func (b *Box) History() []Text {
	history := append(slices.Clone(b.undo), b.text)
	undone := len(history)
	for _, text := range slices.Backward(b.redo) {
		if text.Size > 0 {
			history = append(history, text)
		}
	}
	if len(history) > undone {
		history = append(history, b.text)
	}
	return history
}

// Forgot reports whether a text has dropped out of the history since the last
// call.
func (b *Box) Forgot() bool {
	forgot := b.forgot
	b.forgot = false
	return forgot
}

func (b *Box) hold(text Text) {
	b.text = text
	b.Revision.Advance()
}

// beginStep puts the present text within reach of Undo, and keeps the history
// within its limits.
func (b *Box) beginStep() {
	var kept, large []Text
	smallBytes := 0
	for _, text := range slices.Backward(b.History()) {
		if text.Size <= MaxEditableSize {
			smallBytes += text.Size
			if smallBytes > maxSmallBytes {
				b.forgot = true
				break
			}
		} else if i := slices.IndexFunc(large, text.Same); i >= 0 {
			text = large[i] // one copy serves both steps
		} else {
			if len(large) == MaxLargeSteps {
				b.forgot = true
				continue
			}
			large = append(large, text)
		}
		kept = append(kept, text)
	}
	slices.Reverse(kept)
	b.undo, b.redo = kept, nil
}
