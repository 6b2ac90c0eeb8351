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

func (b *Browser) adoptShell() {
	if b.shell.text != "" || b.shell.file.truthy() {
		b.state.Adopt(b.shell.text)
	}
	if b.shell.focused {
		b.Select(state.InputField, b.shell.start, b.shell.end)
	}
	if b.shell.file.truthy() {
		b.state.Open(state.InputField, b.file(b.shell.file))
		b.window.set("podiumEarlyFile", nil)
	}
	b.shell = shell{}
}
