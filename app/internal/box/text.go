// Package box is the text of one box on the page, with its history.
package box

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/podium/podium/solver/problem"
)

// A text area lays out all of its text on every key, so text past these sizes
// is held in Go and only previewed.
const (
	MaxEditableSize  = 64 << 10
	MaxEditableLines = 5000
)

// A Text is the contents of a box.
type Text struct {
	Value string
	Size  int    // in bytes; Value is empty if that is too large to read
	Held  bool   // whether it is kept out of its text area
	Typed bool   // whether it was edited in its box, and did not arrive whole
	Name  string // of its file, if it has one

	Recipe problem.Recipe // set if the text is generated and has not been edited
}

// NewText returns a text that arrives whole. One that can be edited is exactly
// what a text area would hold: it has plain line ends and no byte-order mark.
func NewText(value string) Text {
	if len(value) > MaxEditableSize || !utf8.ValidString(value) || strings.Contains(value, "\x00") {
		return Text{Value: value, Size: len(value), Held: true}
	}
	value = strings.TrimLeft(value, "\ufeff")
	value = strings.ReplaceAll(value, "\r\n", "\n")
	value = strings.ReplaceAll(value, "\r", "\n")
	return Text{Value: value, Size: len(value), Held: strings.Count(value, "\n") > MaxEditableLines}
}

// Unread stands for a text that is too large to be read at all.
func Unread(name string, size int) Text { return Text{Size: size, Held: true, Name: name} }

// Generated reports whether the text comes from a recipe.
func (t Text) Generated() bool { return t.Recipe.Shape != "" }

// Blank reports whether there is nothing but white space.
func (t Text) Blank() bool { return t.Size == len(t.Value) && strings.TrimSpace(t.Value) == "" }

// Same reports whether two texts have the same contents. A generated text is
// known by its recipe, whether or not it has been made yet.
func (t Text) Same(other Text) bool {
	if t.Generated() || other.Generated() {
		return t.Recipe == other.Recipe
	}
	return t.Size == other.Size && t.Value == other.Value
}

// Editable returns what the text area shows.
func (t Text) Editable() string {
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
		start := line[:min(len(line), width)]
		preview = append(preview, printable(strings.TrimRight(start, "\r\n")))
	}
	return strings.Join(preview, "\n")
}

// Excerpt returns the bytes from start to end, with some of their line on
// either side.
func (t Text) Excerpt(start, end int) (before, culprit, after string) {
	const reach = 24
	start = min(start, len(t.Value))
	end = min(end, start+reach, len(t.Value))
	before = t.Value[max(0, start-reach):start]
	before = before[strings.LastIndexAny(before, "\r\n")+1:]
	after = t.Value[end:min(len(t.Value), end+reach)]
	after, _, _ = strings.Cut(after, "\n")
	return printable(before), printable(t.Value[start:end]), printable(after)
}

func printable(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\ufffd"), "\x00", "\ufffd")
}

// Position turns a byte offset into a text area's, which counts UTF-16 units.
func (t Text) Position(offset int) int {
	position := 0
	for _, c := range t.Value[:min(offset, len(t.Value))] {
		position += utf16.RuneLen(c)
	}
	return position
}

// Offset is the inverse of [Text.Position].
func (t Text) Offset(position int) int {
	for offset, c := range t.Value {
		if position <= 0 {
			return offset
		}
		position -= utf16.RuneLen(c)
	}
	return len(t.Value)
}
