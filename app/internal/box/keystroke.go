package box

import "unicode/utf8"

// A keystroke is the kind of edit that joins the step before it.
type keystroke int

const (
	noKeystroke keystroke = iota
	adding
	deleting
)

// keystrokeOf returns the kind of an edit, and the kind that may join it. A new
// line ends a step.
func keystrokeOf(removed, added string) (this, next keystroke) {
	addsOne := utf8.RuneCountInString(added) == 1 && added != "\n"
	switch {
	case addsOne && removed == "":
		return adding, adding
	case addsOne:
		return noKeystroke, adding
	case added == "" && utf8.RuneCountInString(removed) == 1:
		return deleting, deleting
	}
	return noKeystroke, noKeystroke
}

// difference returns the one piece that an edit took out, and the one it put in.
func difference(before, after string) (removed, added string) {
	head, tail := commonEnds(before, after)
	return before[head : len(before)-tail], after[head : len(after)-tail]
}

// commonEnds counts the bytes of the whole characters that two texts start with,
// and of those that they end with after that.
func commonEnds(a, b string) (head, tail int) {
	shorter := min(len(a), len(b))
	for head < shorter && a[head] == b[head] {
		head++
	}
	for head > 0 && head < len(a) && !utf8.RuneStart(a[head]) {
		head--
	}
	for tail < shorter-head && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	for tail > 0 && !utf8.RuneStart(a[len(a)-tail]) {
		tail--
	}
	return head, tail
}

// CaretAfter returns where the caret belongs when t has replaced another text:
// at the end of what changed.
func (t Text) CaretAfter(before Text) int {
	_, tail := commonEnds(before.Editable(), t.Editable())
	return t.Position(len(t.Editable()) - tail)
}
