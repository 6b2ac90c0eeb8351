package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/podium/podium/web/internal/chrome"
)

// chord presses a key with modifiers. The code is its place on the keyboard.
func (p page) chord(key, code string, modifiers chromedp.Modifier) {
	for _, kind := range []input.DispatchKeyEventType{input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp} {
		chrome.Call(p.Tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Key: key, Code: code, Modifiers: int64(modifiers)})
	}
}

func TestKeysAndButtonsShareOneHistory(t *testing.T) {
	const control = chromedp.ModifierCtrl
	p := open(t, "#p=awards")
	p.Paste("#input", "3 7 9 8")
	p.Paste("#answer", "3 1 2")
	p.Click("#clear-answer")
	p.Click("#clear")
	for _, keys := range []struct{ undo, redo func() }{
		{func() { p.chord("z", "KeyZ", control) }, func() { p.chord("y", "KeyY", control) }},
		{func() { p.chord("Z", "KeyZ", control) }, func() { p.chord("Z", "KeyZ", control|chromedp.ModifierShift) }}, // Caps Lock
		{func() { p.chord("я", "KeyZ", control) }, func() { p.chord("н", "KeyY", control) }},                        // Russian
		{func() { p.chord("z", "KeyY", control) }, func() { p.Click("#redo") }},                                     // German
		{func() { p.Click("#undo") }, func() { p.chord("y", "KeyY", control) }},
	} {
		keys.undo()
		p.is("#input", "3 7 9 8")
		p.is("#output", "3 1 2\n")
		p.is("#answer", "")
		keys.redo()
		p.is("#input", "")
	}
}

func TestUndoStaysWithinItsProblem(t *testing.T) {
	p := open(t, "#p=awards")
	p.SelectAll("#input")
	p.Keys(kb.Backspace)
	p.Press("Soccer")
	p.is("#input", soccerSample)
	p.Click("#input")
	p.Shortcut("z", "undo")
	p.Do(`$("#input").setSelectionRange(99, 99)`)
	p.Keys("x")
	p.is("#input", soccerSample+"x")
}
