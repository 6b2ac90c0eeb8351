//go:build js && wasm

package browser

import (
	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/app/internal/job"
	"github.com/podium/podium/app/internal/state"
)

// watchPastes hands the state every text and file before it enters a field.
func (b *Browser) watchPastes() {
	b.on(b.document, "paste", func(event value) {
		transfer := event.get("clipboardData")
		if !b.openFile(event, transfer) {
			b.paste(event, transfer.call("getData", "text/plain"))
		}
	})
	b.on(b.document, "drop", b.drop)

	// Phone keyboards insert their clipboard without a paste event.
	b.watch(b.document, "beforeinput", func(event value) bool {
		text := event.get("data")
		inserts := event.get("inputType").text() == "insertText" && event.get("cancelable").truthy()
		const longestKey = 2 // UTF-16 units
		if !inserts || text.length() <= longestKey {
			return false
		}
		b.paste(event, text)
		return true
	})

	// A file may be dropped anywhere; left alone, it would replace the page.
	b.watch(b.document, "dragover", func(event value) bool {
		if event.get("dataTransfer").get("types").call("includes", "Files").truthy() {
			event.call("preventDefault")
		}
		return false
	})
}

// openFile opens the file of a paste or a drop, and reports whether there is one.
// A spreadsheet copies its cells both as a picture and as text; the text wins.
func (b *Browser) openFile(event, transfer value) bool {
	file := transfer.get("files").call("item", 0)
	if !file.truthy() || transfer.get("types").call("includes", "text/html").truthy() {
		return false
	}
	event.call("preventDefault")
	event.call("stopPropagation") // or the editor would insert it too
	f, found := cardOf(event.get("target"))
	if !found {
		f = state.InputField
	}
	b.state.Desk.Open(f, b.file(file))
	return true
}

// paste puts text into the field that has the event, or else in place of the
// input. Other controls that take text keep their pastes.
func (b *Browser) paste(event, text value) {
	target := event.get("target")
	p := state.Paste{Size: text.length(), Read: text.longText}
	f, inField := fieldOf(target)
	switch {
	case inField && !target.get("isContentEditable").truthy():
		p.Start = target.get("selectionStart").integer()
		p.End = target.get("selectionEnd").integer()
	case takesText(target):
		return
	default:
		f, p.Whole = state.InputField, true
	}
	event.call("preventDefault")
	if box.MaxEditableSize < p.Size && p.Size < job.SlowSize {
		b.hurry()
	}
	b.state.Desk.Paste(f, p)
}

// drop leaves a small text to the browser, which knows where it lands.
func (b *Browser) drop(event value) {
	transfer := event.get("dataTransfer")
	if b.openFile(event, transfer) {
		return
	}
	text := transfer.call("getData", "text/plain")
	if f, inField := fieldOf(event.get("target")); inField && text.length() > box.MaxEditableSize {
		event.call("preventDefault")
		b.state.Desk.Paste(f, state.Paste{Size: text.length(), Read: text.longText, Whole: true})
	}
}
