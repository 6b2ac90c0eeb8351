package reader

import (
	"bytes"
	"iter"
	"strings"
	"unicode"
)

const fences = "Markdown fences"

// A span is the bytes from start up to end.
type span struct{ start, end int }

func (s span) empty() bool { return s.start >= s.end }

// A line is split into its frame and the data that follows the frame.
type line struct {
	span
	role role
	data int // where the data starts; end when there is none
}

func (l line) hasData() bool { return l.data < l.end }

// mostFrameLines is more than any judge's page has. Looking for labels is slow,
// so it stops there; words that come later are left for the Reader to refuse.
const mostFrameLines = 2000

// lines yields the lines of the text from an offset on, less the blank ones.
func (c *cleaner) lines(from int) iter.Seq[line] {
	return func(yield func(line) bool) {
		for start, framed := from, 0; start < len(c.text) && framed < mostFrameLines; start++ {
			if isSpace(c.text[start]) {
				continue
			}
			end := start
			for end < len(c.text) && c.text[end] != '\n' && c.text[end] != '\r' {
				end++
			}
			for ; start < end && (c.text[start] == '>' || isSpace(c.text[start])); start++ {
				c.text[start] = ' '
				c.setAside(`">" quoting`)
			}
			role, frame := classify(c.text[start:end])
			if role != noRole {
				framed++
			}
			data := end - len(bytes.TrimLeft(c.text[start+frame:end], spaces))
			if start < end && !yield(line{span{start, end}, role, data}) {
				return
			}
			start = end
		}
	}
}

// findSections finds the first input and the labelled output that belongs to
// it, and blanks the frame within them.
func (c *cleaner) findSections() (input, output span) {
	start, output := c.findInput()
	input = span{start, c.endOfInput(start)}
	if after := c.findOutput(input.end); !after.empty() {
		output = after
	}
	return input, output
}

// findInput returns where the data starts, and any output section before it.
//
// Titles are set aside, but one that may hold a number of the input is set
// aside only when a label or a fence follows it. Otherwise the input starts
// there, and the Reader refuses the word: no number is dropped unseen.
func (c *cleaner) findInput() (start int, output span) {
	const none = -1
	firstWords, doubtful, section := none, none, noRole
	var frame []line
	for l := range c.lines(0) {
		if l.role >= titleLabel {
			section = l.role
		}
		if l.role == fence || l.role == inputLabel || l.role == titleLabel {
			doubtful = none
		}
		if firstWords == none && (l.role == outputLabel || l.hasData()) {
			firstWords = l.start
		}
		data := c.text[l.data:l.end]
		switch {
		case !l.hasData():
		case section == outputLabel && l.role != prose:
			if output.empty() {
				output = span{l.data, c.endOfOutput(l.data)}
			}
		case !hasLetter(data) || section == inputLabel && l.role != prose:
			if doubtful != none {
				return doubtful, output
			}
			for _, f := range append(frame, l) {
				c.setAsideFrame(f)
			}
			return l.data, output
		case doubtful == none && (l.role != prose || hasBareNumber(data)):
			doubtful = l.data
		}
		if len(frame) < mostNamed {
			if l.hasData() {
				l.role = prose
			}
			frame = append(frame, l)
		}
	}
	switch {
	case doubtful != none:
		return doubtful, output
	case firstWords != none:
		return firstWords, output
	}
	return len(c.text), output
}

// endOfInput returns where the input that starts at start ends: at the next
// label that opens a section, or with the text.
func (c *cleaner) endOfInput(start int) int {
	fenced := false // whether the last thing seen was a fence
	for l := range c.lines(start) {
		data := c.text[l.data:l.end]
		switch {
		case l.start == start:
		case l.role >= titleLabel:
			return l.start
		case l.role != prose:
			c.setAsideFrame(l)
		case fenced && !hasBareNumber(data):
			c.setAsideFrame(l)
			continue
		}
		fenced = l.role == fence && !l.hasData() || bytes.HasSuffix(bytes.TrimRight(data, spaces), []byte("```"))
	}
	return len(c.text)
}

// findOutput looks for an output section between start and the next sample.
func (c *cleaner) findOutput(start int) (output span) {
	labelled := false
	for l := range c.lines(start) {
		labelled = labelled || l.role == outputLabel
		if l.role == inputLabel || l.hasData() && !labelled {
			c.setAside("the text after the first sample")
			break
		}
		if l.hasData() {
			output = span{l.data, c.endOfOutput(l.data)}
			if len(bytes.Trim(c.text[output.end:], spaces+"`~>")) > 0 {
				c.setAside("the text after the first sample")
			}
			break
		}
		c.setAsideFrame(l)
	}
	return output
}

// endOfOutput returns where the output that starts at start ends.
func (c *cleaner) endOfOutput(start int) int {
	for l := range c.lines(start) {
		if l.start > start && l.role != noRole {
			return l.start
		}
	}
	return len(c.text)
}

// mostNamed bounds how many lines of a frame a note quotes.
const mostNamed = 3

// setAsideFrame blanks the frame of l, which is all of it if l is prose.
func (c *cleaner) setAsideFrame(l line) {
	frame := c.text[l.start:l.data]
	if l.role == prose {
		frame = c.text[l.start:l.end]
	}
	switch {
	case len(frame) == 0:
	case frame[0] == '`' || frame[0] == '~':
		c.setAside(fences)
	case len(c.aside) < mostNamed:
		c.setAside(quote(string(bytes.TrimSpace(frame))))
	default:
		c.setAside("more labels")
	}
	blank(frame)
}

func hasLetter(text []byte) bool { return bytes.ContainsFunc(text, unicode.IsLetter) }

// hasBareNumber reports whether a word of text is a number, or ends like the
// assignment of one.
func hasBareNumber(text []byte) bool {
	isBreak := func(c rune) bool { return strings.ContainsRune(" \t,;:=[](){}\"'", c) }
	for word := range bytes.FieldsFuncSeq(text, isBreak) {
		if word[0] != '#' && !hasLetter(word) && bytes.ContainsFunc(word, unicode.IsDigit) {
			return true
		}
	}
	return false
}
