//go:build js && wasm

package browser

import (
	"slices"

	"github.com/podium/podium/app/internal/state"
)

func (b *Browser) field(f state.Field) value { return b.document.call("getElementById", string(f)) }

// Show implements [state.Host].
func (b *Browser) Show(f state.Field, text string) {
	if editor, found := b.editorOf(f); found {
		editor.call("setText", text)
		return
	}
	if f == state.CodeField && text != "" && b.state.Editor == state.EditorUnwanted {
		b.loadEditor()
	}
	area := b.field(f)
	if old := area.get("value"); old.length() <= len(text) && old.text() == text {
		return // setting it again would cost the field its caret
	}
	area.set("value", text)
	if text != "" { // scrolling lays the page out, and an empty field is at its top already
		area.set("scrollTop", 0)
	}
}

// Select implements [state.Host].
func (b *Browser) Select(f state.Field, start, end int) {
	if editor, found := b.editorOf(f); found {
		editor.call("select", start, end)
		return
	}
	// Browsers scroll to the caret when a field gains focus, but not to a selection.
	area := b.field(f)
	area.call("blur")
	area.call("setSelectionRange", start, start)
	area.call("focus")
	area.call("setSelectionRange", start, end)
}

// MoveCaret implements [state.Host].
func (b *Browser) MoveCaret(f state.Field, position int) {
	if b.field(f).call("matches", ":focus").truthy() {
		b.Select(f, position, position)
	}
}

// Reveal implements [state.Host].
func (b *Browser) Reveal(f state.Field) {
	b.field(f).call("closest", "section").call("scrollIntoView", nearest())
}

// nearest makes a scroll go no further than it must.
func nearest() value {
	options := construct("Object")
	options.set("block", "nearest")
	return options
}

// fieldOf returns the field that an element is, or is a line of.
func fieldOf(element value) (f state.Field, found bool) {
	f = state.Field(element.call("closest", "textarea, #code").get("id").text())
	return f, slices.Contains(state.Fields(), f)
}

// cardOf returns the field of the card around an element, if there is one.
func cardOf(element value) (f state.Field, found bool) {
	f = state.Field(element.call("closest", "[data-field]").call("getAttribute", "data-field").text())
	return f, f != ""
}

// takesText reports whether an element is one that the user types into.
func takesText(element value) bool {
	return element.get("isContentEditable").truthy() ||
		element.call("matches", "textarea, input:not([type=checkbox], [type=range], [type=file])").truthy()
}
