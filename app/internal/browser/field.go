//go:build js && wasm

package browser

import "github.com/podium/podium/app/internal/state"

func (b *Browser) field(f state.Field) value { return b.document.call("getElementById", string(f)) }

// Show implements [state.Host].
func (b *Browser) Show(f state.Field, text string) {
	// Setting the same text again would cost the field its caret and its own undo.
	if area := b.field(f); area.get("value").length() > len(text) || area.get("value").text() != text {
		area.set("value", text)
		area.set("scrollTop", 0)
	}
}

// Select implements [state.Host].
func (b *Browser) Select(f state.Field, start, end int) {
	// Browsers scroll to the caret when a field gains focus, but not to a selection.
	area := b.field(f)
	area.call("blur")
	area.call("setSelectionRange", start, start)
	area.call("focus")
	area.call("setSelectionRange", start, end)
}

// Reveal implements [state.Host].
func (b *Browser) Reveal(f state.Field) { b.field(f).call("closest", "section").call("scrollIntoView") }

// watchFields offers the state every text before it enters a field.
func (b *Browser) watchFields() {
	b.on(b.document, "paste", func(event value) {
		b.offer(event, event.get("clipboardData"))
	})
	b.on(b.document, "drop", func(event value) {
		b.offer(event, event.get("dataTransfer"))
	})
	// Phone keyboards insert their clipboard without a paste event.
	b.on(b.document, "beforeinput", func(event value) {
		if event.get("cancelable").truthy() {
			b.offerText(event, event.get("data"))
		}
	})
	// A file may be dropped anywhere; left alone, it would replace the page.
	b.on(b.document, "dragover", func(event value) {
		if event.get("dataTransfer").get("types").call("includes", "Files").truthy() {
			event.call("preventDefault")
		}
	})
}

// offer prefers text to a file, because a spreadsheet copies its cells as both.
// A file manager's text is only the file's name or address, though.
func (b *Browser) offer(event, transfer value) {
	file := transfer.get("files").call("item", 0)
	if !file.truthy() || transfer.get("types").call("includes", "text/html").truthy() {
		b.offerText(event, transfer.call("getData", "text/plain"))
		return
	}
	event.call("preventDefault")
	f := state.InputField
	if event.get("target").call("closest", "[data-field=answer]").truthy() {
		f = state.AnswerField
	}
	b.state.Open(f, b.file(file))
}

func (b *Browser) offerText(event, text value) {
	f := state.Field(event.get("target").get("id").text())
	if (f == state.InputField || f == state.AnswerField) && b.state.Paste(f, text.length(), text.text) {
		event.call("preventDefault")
	}
}
