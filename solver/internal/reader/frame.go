package reader

import (
	"bytes"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/podium/podium/solver/words"
)

const fences words.Phrase = "Markdown fences"

// A span is the bytes from start up to end.
type span struct{ start, end int }

func (s span) empty() bool { return s.start >= s.end }

// A line is split into its frame and the data that follows. The frame is what a
// page or a chat puts around a sample: labels, titles and fences.
type line struct {
	span
	role role
	data int // where the data starts; end when there is none
}

func (l line) hasData() bool { return l.data < l.end }

// mostFrameLines is more than any judge's page has. Looking for labels is slow,
// so it stops there; words that come later are left for the Reader to refuse.
const mostFrameLines = 2000

// lines yields the lines of the text from an offset on, without the blank ones.
//
//go:noinline its many calls would swell the page's download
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
			if role != noRole || start < end && !isDigit(c.text[start]) && hasLetter(c.text[start:end]) {
				framed++
			}
			data := end - len(bytes.TrimLeft(c.text[start+frame:end], spaces))
			if start < end && !yield(line{span: span{start, end}, role: role, data: data}) {
				return
			}
			start = end
		}
	}
}

// findSections finds the first input and the labelled output that belongs to
// it, and blanks the frame within them.
func (c *cleaner) findSections() (input, output span) {
	start, output := c.findInput(c.skipStatement())
	input = span{start, c.endOfInput(start)}
	if after := c.findOutput(input.end); !after.empty() {
		output = after
	}
	return input, output
}

// skipStatement returns where the samples start, if the text opens with a
// statement, and otherwise 0. A statement describes the input and the output in
// words. Its formulas may leave numbers on lines of their own, which are no data.
func (c *cleaner) skipStatement() int {
	const longest = 64 << 10
	var described [outputLabel + 1]bool // by label: whether its section starts with words
	opened := noRole                    // the label whose section has had no text yet
	for l := range c.lines(0) {
		if l.start > longest {
			break
		}
		if l.role.opensSample() && described[inputLabel] && described[outputLabel] {
			c.setAside("the statement")
			return l.start
		}
		if l.role >= titleLabel {
			opened = l.role
		}
		if !l.hasData() {
			continue
		}
		if opened == inputLabel && l.role != prose && !described[inputLabel] {
			break
		}
		if l.role == prose {
			described[opened] = true
		}
		opened = noRole
	}
	return 0
}

// findInput returns where the data starts, and any output section before it.
//
// Titles are set aside, but one that may hold a number of the input is set
// aside only when a label or a fence follows it. Otherwise the input starts
// there, and the Reader refuses the word: no number is dropped unseen.
func (c *cleaner) findInput(from int) (start int, output span) {
	const none = -1
	firstWords, doubtful := none, none
	var section line // the label that opened it
	var frame []line
	for l := range c.lines(from) {
		if l.role >= titleLabel {
			section = l
		}
		if l.role == fence || l.role.opensSample() {
			doubtful = none
		}
		if firstWords == none && (l.role == outputLabel || l.hasData()) {
			firstWords = l.start
		}
		data := c.text[l.data:l.end]
		switch {
		case !l.hasData():
		case section.role == outputLabel && l.role != prose:
			if output.empty() {
				output = span{l.data, c.endOfOutput(l.data)}
			}
		case !bytes.ContainsFunc(data, isLetterOrDigit):
		case !hasLetter(data) || section.role == inputLabel && l.role != prose:
			if doubtful != none {
				return doubtful, output
			}
			if section.role == columnsLabel {
				c.columns = true
				c.blankRowNumber(section, l.data)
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
		case l.role > titleLabel, l.role == titleLabel && !c.pastTitles:
			return l.start
		case l.role != prose:
			c.setAsideFrame(l)
		case fenced && !hasBareNumber(data):
			c.setAsideFrame(l)
			continue
		}
		endsInFence := bytes.HasSuffix(bytes.TrimRight(data, spaces), []byte("```"))
		fenced = l.role == fence && !l.hasData() || endsInFence
	}
	return len(c.text)
}

// findOutput looks for an output section between start and the next sample.
func (c *cleaner) findOutput(start int) (output span) {
	labelled := false
	for l := range c.lines(start) {
		labelled = labelled || l.role == outputLabel
		if l.role == inputLabel || l.hasData() && !labelled {
			c.setAside(laterText)
			break
		}
		if l.hasData() {
			output = span{l.data, c.endOfOutput(l.data)}
			if len(bytes.Trim(c.text[output.end:], spaces+"`~>*/")) > 0 {
				c.setAside(laterText)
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
	case blockMark(frame) == len(bytes.TrimSpace(frame)):
		c.setAside(commentMarks)
	case !utf8.ValidString(string(frame)):
		c.setAside("labels that are not in UTF-8")
	case len(c.aside) < mostNamed:
		c.aside.add("%v", quote(string(bytes.TrimSpace(frame))))
	default:
		c.setAside("more labels")
	}
	blank(frame)
}

func hasLetter(text []byte) bool { return bytes.ContainsFunc(text, isLetter) }

// hasBareNumber reports whether text has a number that is no part of a word, as
// "size 5" and "n=5" have. A number such as "#5" does not count.
func hasBareNumber(text []byte) bool {
	isBreak := func(c rune) bool { return strings.ContainsRune(" \t,;:=[](){}\"'", c) }
	for word := range bytes.FieldsFuncSeq(text, isBreak) {
		if word[0] != '#' && !hasLetter(word) && bytes.ContainsFunc(word, unicode.IsDigit) {
			return true
		}
	}
	return false
}
