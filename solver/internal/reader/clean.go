package reader

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A cleaner rewrites a copy of a text into plain numbers and spaces. Every
// rewrite keeps the length, so offsets into the copy hold for the original.
// What it does not understand it leaves for the Reader to refuse.
type cleaner struct {
	text  []byte
	aside []string // what was set aside, in words, each kind once
}

// cleaned is a text ready for a Reader.
type cleaned struct {
	text   string
	output string // the labelled output section, when the input was asked for
	notes  []string
}

// clean prepares text. It keeps the input section, or with wantOutput the
// output section if there is one.
func clean(text string, wantOutput bool) cleaned {
	if isPlain(text) {
		return cleaned{text: text}
	}
	c := cleaner{text: []byte(text)}
	c.blankSpaces()

	var result cleaned
	keep, output := c.findSections()
	switch {
	case output.empty():
	case wantOutput:
		keep = output
	default:
		result.output = trimLines(c.text[output.start:output.end])
		c.setAside("the output section")
	}
	c.text = c.text[:keep.end]
	blank(c.text[:keep.start])
	c.blankPunctuation()
	c.respell()

	result.text = string(c.text)
	if len(c.aside) > 0 {
		result.notes = []string{"set aside " + strings.Join(c.aside, ", ")}
	}
	return result
}

func isPlain(text string) bool {
	for i := range len(text) {
		if !isDigit(text[i]) && !isSpace(text[i]) {
			return false
		}
	}
	return true
}

func (c *cleaner) setAside(what string) {
	if !slices.Contains(c.aside, what) {
		c.aside = append(c.aside, what)
	}
}

// blank turns text into spaces, but for its line ends.
func blank(text []byte) {
	for i, b := range text {
		if b != '\n' && b != '\r' {
			text[i] = ' '
		}
	}
}

// isInvisible reports whether c is a zero-width or formatting character.
func isInvisible(c rune) bool {
	return c == '\ufeff' || c == '\u00ad' || c == '\u180e' ||
		'\u200b' <= c && c <= '\u200f' || '\u202a' <= c && c <= '\u202e' || '\u2060' <= c && c <= '\u2069'
}

// blankSpaces turns every kind of white space into ASCII spaces.
func (c *cleaner) blankSpaces() {
	const entity = "&nbsp;"
	for i := 0; i < len(c.text); {
		if b := c.text[i]; b < utf8.RuneSelf && b != '&' && b != '\v' && b != '\f' {
			i++
			continue
		}
		char, size := utf8.DecodeRune(c.text[i:])
		switch {
		case bytes.HasPrefix(c.text[i:], []byte(entity)):
			size = len(entity)
			blank(c.text[i : i+size])
		case isInvisible(char):
			if i > 0 {
				c.setAside("invisible characters")
			}
			fallthrough
		case unicode.IsSpace(char):
			blank(c.text[i : i+size])
		}
		i += size
	}
}

// blankPunctuation removes what lists put between and around numbers.
func (c *cleaner) blankPunctuation() {
	for i := 0; i < len(c.text); {
		if b := c.text[i]; isDigit(b) || isSpace(b) {
			i++
			continue
		}
		char, size := utf8.DecodeRune(c.text[i:])
		what := ""
		switch char {
		case ',', '，', '、':
			what = "commas between numbers"
		case ';', '；':
			what = "semicolons"
		case '[', ']', '(', ')', '{', '}':
			what = "brackets"
		case '`':
			what = fences
		case '"', '\'':
			// Between two digits, as in 1'000, it is no quotation mark.
			if i == 0 || i+1 == len(c.text) || !isDigit(c.text[i-1]) || !isDigit(c.text[i+1]) {
				what = "quotation marks"
			}
		}
		if what != "" {
			c.setAside(what)
			blank(c.text[i : i+size])
		}
		i += size
	}
}

// respell rewrites each number that has a plus, a Unicode minus or full-width
// digits in ASCII, padded to its old length with leading zeros.
func (c *cleaner) respell() {
	var digits []byte
	for start := 0; start < len(c.text); start++ {
		end, plain := start, true
		for ; end < len(c.text) && !isSpace(c.text[end]); end++ {
			plain = plain && isDigit(c.text[end])
		}
		if !plain {
			digits = c.respellNumber(c.text[start:end], digits[:0])
		}
		start = end
	}
}

// respellNumber respells token if it is a number. It returns digits, its
// scratch space, for the next call.
func (c *cleaner) respellNumber(token, digits []byte) []byte {
	sign, size := utf8.DecodeRune(token)
	minus, plus := strings.ContainsRune("-−－", sign), sign == '+' || sign == '＋'
	if !minus && !plus {
		size = 0
	}
	for rest := token[size:]; len(rest) > 0; rest = rest[size:] {
		var char rune
		char, size = utf8.DecodeRune(rest)
		if '０' <= char && char <= '９' {
			char += '0' - '０'
		}
		if char < '0' || char > '9' {
			return digits
		}
		digits = append(digits, byte(char))
	}
	if len(digits) == 0 {
		return digits
	}
	padding := len(token) - len(digits)
	for i := range padding {
		token[i] = '0'
	}
	copy(token[padding:], digits)
	if minus {
		token[0] = '-'
	} else if plus {
		c.setAside("plus signs")
	}
	return digits
}

// trimLines drops the blank lines of text and the space around the others.
func trimLines(text []byte) string {
	var trimmed strings.Builder
	for line := range bytes.FieldsFuncSeq(text, func(c rune) bool { return c == '\n' || c == '\r' }) {
		if line = bytes.Trim(line, spaces+"`"); len(line) > 0 {
			trimmed.Write(line)
			trimmed.WriteByte('\n')
		}
	}
	return trimmed.String()
}
