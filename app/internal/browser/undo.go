//go:build js && wasm

package browser

import (
	"strings"

	"github.com/podium/podium/app/internal/state"
)

// The names that input events give to undoing and redoing.
const (
	undoing = "historyUndo"
	redoing = "historyRedo"
)

// watchUndoKeys sends every request to undo or redo to the history of a box. The
// browser's own history knows nothing of texts that were put there by the page,
// and would splice them together.
func (b *Browser) watchUndoKeys() {
	b.watch(b.document, "keydown", func(event value) bool {
		request := shortcutOf(event)
		if request == "" {
			return false
		}
		f, ours := b.fieldToUndo(event.get("target"))
		if ours {
			event.call("preventDefault")
			b.travel(f, request)
		}
		return ours
	})

	// A menu or a phone's gesture sends no key.
	b.watch(b.document, "beforeinput", func(event value) bool {
		request := event.get("inputType").text()
		f, inField := fieldOf(event.get("target"))
		if !inField || request != undoing && request != redoing {
			return false
		}
		event.call("preventDefault")
		if b.field(f).call("matches", ":focus").truthy() {
			b.travel(f, request)
		}
		return true
	})
}

// fieldToUndo returns the field that a key in an element is meant for.
func (b *Browser) fieldToUndo(element value) (f state.Field, ours bool) {
	if f, inField := fieldOf(element); inField {
		return f, true
	}
	if takesText(element) {
		return "", false
	}
	if f, inCard := cardOf(element); inCard {
		return f, true
	}
	return b.state.Desk.Latest(), true
}

func (b *Browser) travel(f state.Field, request string) {
	if request == undoing {
		b.state.Desk.Undo(f)
	} else {
		b.state.Desk.Redo(f)
	}
}

// shortcutOf returns what a key asks of the history, or nothing.
func shortcutOf(event value) string {
	if !commandHeld(event) {
		return ""
	}
	letter := strings.ToLower(event.get("key").text())
	if len(letter) > 1 {
		// The layout is not a Latin one, so the key's place on the keyboard decides.
		letter = strings.ToLower(strings.TrimPrefix(event.get("code").text(), "Key"))
	}
	switch {
	case letter == "y", letter == "z" && event.get("shiftKey").truthy():
		return redoing
	case letter == "z":
		return undoing
	}
	return ""
}

// commandHeld reports whether Control or Command is held, and not as part of AltGr.
func commandHeld(event value) bool {
	return (event.get("ctrlKey").truthy() || event.get("metaKey").truthy()) && !event.get("altKey").truthy()
}
