package reader

import (
	"bytes"
	"slices"
	"strings"

	"github.com/podium/podium/solver/words"
)

const commentMarks words.Phrase = "comment marks"

// The HTML tags that are found around a sample.
var (
	lineTags = []string{
		"br", "div", "p", "pre", "li", "ul", "ol", "table", "thead", "tbody",
		"tr", "td", "section", "body", "html", "h1", "h2", "h3", "h4", "h5", "h6",
	}
	inlineTags = []string{"span", "code", "samp", "tt", "kbd", "var", "b", "i", "em", "strong", "font", "a", "th", "button"}
)

// tagAt returns the length of the known HTML tag at the start of text, or 0,
// and whether that tag ends a line.
func tagAt(text []byte) (length int, endsLine bool) {
	const longest = 300
	if len(text) < 3 || text[0] != '<' {
		return 0, false
	}
	endsTag := func(c rune) bool { return c == '<' || c == '>' || isLineEnd(c) }
	end := 1 + bytes.IndexFunc(text[1:min(len(text), longest)], endsTag)
	if text[end] != '>' {
		return 0, false
	}
	name, _, _ := bytes.Cut(bytes.Trim(text[1:end], "/"), []byte(" "))
	isName := func(tag string) bool { return len(tag) == len(name) && strings.EqualFold(tag, string(name)) }
	endsLine = slices.ContainsFunc(lineTags, isName)
	if !endsLine && !slices.ContainsFunc(inlineTags, isName) {
		return 0, false
	}
	return end + 1, endsLine
}

// blankTags turns each run of HTML tags into a line break or into spaces. A run
// that a browser would show inside a number stays, to be refused.
func (c *cleaner) blankTags() {
	for start := 0; start < len(c.text); start++ {
		if c.text[start] != '<' {
			continue
		}
		end, endsLine := start, false
		for length, ends := tagAt(c.text[end:]); length > 0; length, ends = tagAt(c.text[end:]) {
			end += length
			endsLine = endsLine || ends
		}
		if end == start {
			continue
		}
		if endsLine || !c.betweenDigits(start, end) {
			c.setAside("HTML tags")
			blank(c.text[start:end])
		}
		if endsLine {
			c.text[start] = '\n'
		}
		start = end - 1
	}
}

// The marks that open and close a block comment or a long string.
var blockMarks = []string{"/**", "/*", "**/", "*/", `"""`, "'''", "<!--", "-->", "(*", "*)", "{-", "-}", "=begin", "=end"}

// blockMark returns the length of the one of blockMarks that starts text, or 0.
func blockMark(text []byte) int {
	for _, mark := range blockMarks {
		if len(text) > 0 && text[0] == mark[0] && bytes.HasPrefix(text, []byte(mark)) {
			return len(mark)
		}
	}
	return 0
}

// lineMark returns the length of the mark that makes line a comment, or 0.
func lineMark(line []byte) int {
	switch {
	case bytes.HasPrefix(line, []byte("//")):
		return len(line) - len(bytes.TrimLeft(line, "/!"))
	case bytes.HasPrefix(line, []byte("-- ")):
		return 2
	case bytes.HasPrefix(line, []byte("* ")), string(line) == "*":
		return 1
	}
	return len(line) - len(bytes.TrimLeft(line, "#%"))
}

// uncomment blanks the marks of line comments, if all lines of numbers have
// one. Beside numbers without a mark, a comment is meant to be left out.
func (c *cleaner) uncomment() {
	found := false
	for line := range bytes.FieldsFuncSeq(c.text, isLineEnd) {
		line = bytes.TrimLeft(line, " \t>")
		first := bytes.IndexFunc(line, isLetterOrDigit)
		if first < 0 || startsWithLetter(line[first:]) {
			continue
		}
		if lineMark(line) == 0 {
			return
		}
		found = true
	}
	if !found {
		return
	}
	c.setAside(commentMarks)
	for line := range bytes.FieldsFuncSeq(c.text, isLineEnd) {
		line = bytes.TrimLeft(line, " \t>")
		blank(line[:lineMark(line)])
	}
}
