package chrome

import (
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// A Point is a place in the window.
type Point struct{ X, Y float64 }

// Centre scrolls to the first element that a selector matches, and returns its
// middle.
func (t *Tab) Centre(selector string) Point {
	t.failer.Helper()
	t.Wait(`$(%s).getClientRects().length`, selector)
	t.Do(`$(%s).scrollIntoView({block: "center"})`, selector)
	return Eval[Point](t, `(r => ({X: r.x + r.width / 2, Y: r.y + r.height / 2}))($(%s).getBoundingClientRect())`, selector)
}

// Click clicks the middle of an element.
func (t *Tab) Click(selector string) {
	t.failer.Helper()
	at := t.Centre(selector)
	run(t, "clicking "+selector, chromedp.MouseClickXY(at.X, at.Y))
	t.settle()
}

// Drag moves an element sideways with the mouse, or with a finger.
func (t *Tab) Drag(selector string, by float64, finger bool) {
	t.failer.Helper()
	at := t.Centre(selector)
	touch := func(step input.DispatchTouchEventType, points ...*input.TouchPoint) {
		Call(t, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: step, TouchPoints: append([]*input.TouchPoint{}, points...)})
	}
	if finger {
		touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: at.X, Y: at.Y})
		for _, part := range []float64{0.5, 0.75, 1} {
			touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: at.X + part*by, Y: at.Y})
		}
		touch(input.DispatchTouchEventTypeTouchEnd)
	} else {
		run(t, "dragging "+selector, chromedp.DragAndDropXY(at.X, at.Y, at.X+by, at.Y))
	}
	t.settle()
}

// Press clicks the button, link or summary that has exactly this text.
func (t *Tab) Press(label string) {
	t.failer.Helper()
	t.Do(`$("[data-press]")?.removeAttribute("data-press")`)
	t.Wait(`$$("button, a, summary").find(e => e.textContent === %s).toggleAttribute("data-press", true)`, label)
	t.Click("[data-press]")
}

// settle lets the page draw what the last step did.
func (t *Tab) settle() {
	t.Do(`new Promise(done => setTimeout(() => requestAnimationFrame(done), 20))`)
}

// Keys types into the focused element.
func (t *Tab) Keys(keys string) {
	t.failer.Helper()
	run(t, "typing "+keys, chromedp.KeyEvent(keys))
	t.settle()
}

// Shortcut presses a key with Control, which stands for an editing command.
func (t *Tab) Shortcut(key, command string) {
	t.failer.Helper()
	event := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Key: key, Modifiers: int64(chromedp.ModifierCtrl)}
	down := event
	down.Type, down.Commands = input.DispatchKeyEventTypeKeyDown, []string{command}
	Call(t, input.DispatchKeyEvent, down)
	Call(t, input.DispatchKeyEvent, event)
}

// Copy puts text on the clipboard, which all tabs share.
func (t *Tab) Copy(text string) { t.Do(`navigator.clipboard.writeText(%s)`, text) }

// Clipboard returns the text on the clipboard.
func (t *Tab) Clipboard() string { return Eval[string](t, `navigator.clipboard.readText()`) }

// SelectAll focuses a field and selects its text.
func (t *Tab) SelectAll(selector string) { t.Do(`(e => (e.focus(), e.select()))($(%s))`, selector) }

// Paste replaces the text of a field by way of the clipboard.
func (t *Tab) Paste(selector, text string) {
	t.failer.Helper()
	t.Copy(text)
	t.SelectAll(selector)
	t.Shortcut("v", "paste")
	t.settle()
}

// Drop drags a file onto an element.
func (t *Tab) Drop(selector, path string) {
	t.failer.Helper()
	at := t.Centre(selector)
	for _, step := range []input.DispatchDragEventType{
		input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop,
	} {
		Call(t, input.DispatchDragEvent, input.DispatchDragEventParams{
			Type: step, X: at.X, Y: at.Y,
			Data: &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1},
		})
	}
}

// Choose picks a file for a file input.
func (t *Tab) Choose(selector, path string) {
	t.failer.Helper()
	run(t, "choosing "+path, chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}
