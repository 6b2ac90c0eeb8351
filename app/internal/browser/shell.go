//go:build js && wasm

package browser

import "github.com/podium/podium/app/internal/state"

// shell is what the user did in index.html while the module was on its way.
type shell struct {
	text       string
	focused    bool
	start, end int
	file       value // a dropped file or a large paste, which the loader kept
}

func (b *Browser) readShell() shell {
	area := b.field(state.InputField)
	return shell{
		text:    area.get("value").text(),
		focused: area.call("matches", ":focus").truthy(),
		start:   area.get("selectionStart").integer(),
		end:     area.get("selectionEnd").integer(),
		file:    b.window.get("podiumEarlyFile"),
	}
}

// adoptShell starts the state with what the user has entered so far.
func (b *Browser) adoptShell() {
	var early []state.File
	if b.shell.text != "" {
		early = append(early, state.FileOf(b.shell.text))
	}
	if b.shell.file.truthy() {
		early = append(early, b.file(b.shell.file))
		b.window.set("podiumEarlyFile", nil)
	}
	b.state.Start(early...)

	// Keys that were meant for the empty box must not go on into a link's data.
	if b.shell.focused && !b.state.Desk.Visiting() {
		b.Select(state.InputField, b.shell.start, b.shell.end)
	}
	b.shell = shell{}
}
