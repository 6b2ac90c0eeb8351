package state

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/podium/podium/solver/problem"
)

// A text area lays out all of its text on every key, so text past these sizes
// is held here and only previewed.
const (
	maxEditableSize  = 64 << 10
	maxEditableLines = 5000
)

// A Text is the contents of a field.
type Text struct {
	Value string
	Size  int    // in bytes; Value is empty if that is too large to read
	Held  bool   // whether it is kept out of its text area
	Name  string // of its file, if it has one

	// Recipe is set if the text is generated and has not been edited. Value is then
	// empty until the desk gets to work.
	Recipe problem.Recipe
}

func newText(value string) Text {
	held := len(value) > maxEditableSize || strings.Count(value, "\n") > maxEditableLines ||
		!utf8.ValidString(value) || strings.Contains(value, "\x00")
	return Text{Value: value, Size: len(value), Held: held}
}

func inputText(value string, r problem.Recipe) Text {
	if r.Shape != "" {
		return Text{Recipe: r}
	}
	return newText(value)
}

// cost returns the size of t, or a guess on the high side if it is yet to be made.
func (t Text) cost() int {
	if t.Value == "" {
		return t.Recipe.Size * 500
	}
	return len(t.Value)
}

func (t Text) editable() string {
	if t.Held {
		return ""
	}
	return t.Value
}

// Preview returns the starts of the first lines.
func (t Text) Preview() string {
	const lines, width = 5, 120
	var preview []string
	for line := range strings.Lines(t.Value) {
		if len(preview) == lines {
			break
		}
		preview = append(preview, printable(strings.TrimRight(line[:min(len(line), width)], "\r\n")))
	}
	return strings.Join(preview, "\n")
}

// Excerpt returns the bytes from start to end, with some of their line on
// either side.
func (t Text) Excerpt(start, end int) (before, culprit, after string) {
	const reach = 24
	start = min(start, len(t.Value)) // see position
	end = min(end, start+reach, len(t.Value))
	before, after = t.Value[max(0, start-reach):start], t.Value[end:min(len(t.Value), end+reach)]
	before = before[strings.LastIndexAny(before, "\r\n")+1:]
	after, _, _ = strings.Cut(after, "\n")
	return printable(before), printable(t.Value[start:end]), printable(after)
}

func printable(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\ufffd"), "\x00", "\ufffd")
}

// position turns a byte offset into a text area's: those count UTF-16 units,
// and CRLF as one. The offset may be too large if the text looked like UTF-16.
func (t Text) position(offset int) int {
	before := t.Value[:min(offset, len(t.Value))]
	return len(utf16.Encode([]rune(before))) - strings.Count(before, "\r\n")
}
