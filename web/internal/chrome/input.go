package chrome

import (
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Click clicks the middle of an element.
func (t *Tab) Click(selector string) {
	t.failer.Helper()
	t.click(bySelector(selector))
}

// Press clicks the button, link or summary that has exactly this text.
func (t *Tab) Press(label string) {
	t.failer.Helper()
	t.click(byLabel(label))
}

func (t *Tab) click(to target) {
	t.failer.Helper()
	t.aim(to, []string{"pointerdown", "click"}, func(at Point) {
		run(t, "clicking "+to.text, chromedp.MouseClickXY(at.X, at.Y))
	})
}

// Drag moves an element sideways with the mouse, or with a finger.
func (t *Tab) Drag(selector string, by float64, finger bool) {
	t.failer.Helper()
	touch := func(step input.DispatchTouchEventType, points ...*input.TouchPoint) {
		if points == nil {
			points = []*input.TouchPoint{} // the protocol needs a list, even an empty one
		}
		Call(t, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: step, TouchPoints: points})
	}
	t.aim(bySelector(selector), []string{"pointerdown"}, func(at Point) {
		if !finger {
			run(t, "dragging "+selector, chromedp.DragAndDropXY(at.X, at.Y, at.X+by, at.Y))
			return
		}
		touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: at.X, Y: at.Y})
		for _, part := range []float64{0.5, 0.75, 1} {
			touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: at.X + part*by, Y: at.Y})
		}
		touch(input.DispatchTouchEventTypeTouchEnd)
	})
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
	up := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Key: key, Modifiers: int64(chromedp.ModifierCtrl)}
	down := up
	down.Type = input.DispatchKeyEventTypeKeyDown
	down.Commands = []string{command}
	Call(t, input.DispatchKeyEvent, down)
	Call(t, input.DispatchKeyEvent, up)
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
	t.aim(bySelector(selector), []string{"drop"}, func(at Point) {
		for _, step := range []input.DispatchDragEventType{
			input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop,
		} {
			Call(t, input.DispatchDragEvent, input.DispatchDragEventParams{
				Type: step, X: at.X, Y: at.Y,
				Data: &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1},
			})
		}
	})
}

// Choose picks a file for a file input.
func (t *Tab) Choose(selector, path string) {
	t.failer.Helper()
	run(t, "choosing "+path, chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}
