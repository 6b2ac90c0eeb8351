//go:build js && wasm

package browser

import (
	"github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/program"
	"github.com/podium/podium/app/internal/state"
)

// The code has a plain text area until it is first wanted. Then the Editor of
// web/programs/contract.ts takes its place.
type editor struct {
	js value // undefined until then

	language    program.Language
	diagnostics []program.Diagnostic
}

// editorOf returns the editor that stands for a field, if one does.
func (b *Browser) editorOf(f state.Field) (js value, found bool) {
	return b.editor.js, f == state.CodeField && b.editor.js.truthy()
}

// watchCode loads the editor when the code gets the focus, and runs on Ctrl+Enter.
func (b *Browser) watchCode() {
	b.watch(b.document, "focusin", func(event value) bool {
		f, _ := fieldOf(event.get("target"))
		return f == state.CodeField && b.loadEditor()
	})
	b.watch(b.document, "keydown", func(event value) bool {
		if event.get("key").text() != "Enter" || !commandHeld(event) {
			return false
		}
		event.call("preventDefault")
		event.call("stopPropagation")
		b.state.Desk.Trials.Run()
		return true
	})
}

// loadEditor starts the download, and reports whether there was one to start.
func (b *Browser) loadEditor() bool {
	programs := b.window.get("podiumPrograms")
	if b.state.Editor == state.EditorLoading || b.state.Editor == state.EditorReady || !programs.truthy() {
		return false
	}
	b.state.Editor = state.EditorLoading
	programs.call("editor").await(func(module value) {
		changed, _ := callback(func(text value) {
			b.state.Jobs.Try(func() { b.state.Desk.Type(state.CodeField, text.text()) })
			b.redraw()
		})
		b.editor.js = module.call("mount", b.field(state.CodeField), b.field("code-editor"), changed)
		b.state.Editor = state.EditorFailed
		if b.editor.js.truthy() {
			b.state.Editor = state.EditorReady
			b.mark()
		}
		b.redraw()
	})
	return true
}

// Annotate implements [state.Host].
func (b *Browser) Annotate(l program.Language, diagnostics []program.Diagnostic) {
	unchanged := l == b.editor.language && len(diagnostics)+len(b.editor.diagnostics) == 0
	b.editor.language, b.editor.diagnostics = l, diagnostics
	if !unchanged {
		// This may be called from the editor's own change event, during which the editor
		// refuses updates. So the marks wait until that event is over.
		b.After(0, b.mark)
	}
}

func (b *Browser) mark() {
	marks := construct("Array")
	for _, d := range b.editor.diagnostics {
		if d.Line == 0 {
			continue
		}
		mark := construct("Object")
		mark.set("line", d.Line)
		mark.set("column", d.Column)
		mark.set("text", string(markup.Sentence(d.Message())))
		mark.set("severity", "error")
		if d.Warning {
			mark.set("severity", "warning")
		}
		marks.call("push", mark)
	}
	b.editor.js.call("setLanguage", string(b.editor.language))
	b.editor.js.call("setMarks", marks)
}
