package reader

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/podium/podium/solver/words"
)

// A cleaner rewrites a copy of a text into plain numbers and spaces. Every
// rewrite keeps the length, so offsets into the copy hold for the original.
// What it does not understand it leaves for the Reader to refuse.
type cleaner struct {
	wanted
	text    []byte
	aside   aside
	columns bool
}

// wanted says which part of a text to keep. The zero value is the first input.
type wanted struct {
	output     bool // the output section, if there is one
	pastTitles bool // titles among the data do not end it
}

// cleaned is a text ready for a Reader.
type cleaned struct {
	text    string
	output  string // the labelled output section, when the input was asked for
	columns bool   // whether a header says that an output follows without a label
	aside   aside
}

// An aside lists what was set aside, in words, each kind once.
type aside []words.Message

const (
	outputSection words.Phrase = "the output section"
	laterText     words.Phrase = "the text after the first sample"
)

func (a *aside) add(what words.Phrase, args ...any) {
	kind := words.Say(what, args...)
	if !slices.Contains(*a, kind) {
		*a = append(*a, kind)
	}
}

func (a *aside) notes() []words.Message {
	if len(*a) == 0 {
		return nil
	}
	list := (*a)[0]
	for _, kind := range (*a)[1:] {
		list = words.Say("%v, %v", list, kind)
	}
	return []words.Message{words.Say("set aside %v", list)}
}

// clean prepares the wanted part of text.
func clean(text string, want wanted) cleaned {
	if isPlain(text) {
		return cleaned{text: text}
	}
	c := cleaner{wanted: want, text: []byte(text)}
	c.blankSpaces()
	c.blankTags()
	c.uncomment()

	var result cleaned
	keep, output := c.findSections()
	switch {
	case output.empty():
	case want.output:
		keep = output
	default:
		result.output = trimLines(c.text[output.start:output.end])
		c.setAside(outputSection)
	}
	c.text = c.text[:keep.end]
	blank(c.text[:keep.start])
	c.blankPunctuation()
	c.respell()

	result.text = string(c.text)
	result.aside = c.aside
	result.columns = c.columns && output.empty()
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

//go:noinline its many calls would swell the page's download
func (c *cleaner) setAside(what words.Phrase) { c.aside.add(what) }

// betweenDigits reports whether digits touch both ends of a part of the text.
func (c *cleaner) betweenDigits(start, end int) bool {
	return start > 0 && end < len(c.text) && isDigit(c.text[start-1]) && isDigit(c.text[end])
}

// blank turns text into spaces, and keeps only its line ends.
//
//go:noinline its many calls would swell the page's download
func blank(text []byte) {
	for i, b := range text {
		if b != '\n' && b != '\r' {
			text[i] = ' '
		}
	}
}

// isInvisible reports whether c is a zero-width or formatting character.
//
//go:noinline its many calls would swell the page's download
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
			c.setAside("invisible characters")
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
		var what words.Phrase
		switch char {
		case ',', '，', '、':
			what = "commas between numbers"
		case ';', '；':
			what = "semicolons"
		case '[', ']', '(', ')', '{', '}':
			what = "brackets"
		case '|':
			what = "table bars"
		case '*', '-':
			if mark := blockMark(c.text[i:]); mark > 0 {
				what, size = commentMarks, mark
			}
		case '`':
			what = fences
		case '"', '\'':
			// Between two digits, as in 1'000, it is no quotation mark.
			if !c.betweenDigits(i, i+1) {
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

// respell rewrites numbers in plain ASCII: those with a plus, a Unicode minus,
// full-width digits or a fraction of zeros. Leading zeros keep each at its old length.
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
	minus := strings.ContainsRune("-−－", sign)
	plus := sign == '+' || sign == '＋'
	if !minus && !plus {
		size = 0
	}
	whole, fraction, point := bytes.Cut(token[size:], []byte("."))
	// In much of the world, 1.000 is a thousand.
	if point && (len(fraction) == 0 || len(fraction) == 3 || len(bytes.Trim(fraction, "0")) > 0) {
		return digits
	}
	for rest := whole; len(rest) > 0; {
		char, width := utf8.DecodeRune(rest)
		if !isAnyDigit(char) {
			return digits
		}
		digits = append(digits, byte(narrowDigit(char)))
		rest = rest[width:]
	}
	if len(digits) == 0 {
		return digits
	}
	padding := len(token) - len(digits)
	for i := range padding {
		token[i] = '0'
	}
	copy(token[padding:], digits)
	if point {
		c.setAside("zeros after a decimal point")
	}
	if minus {
		token[0] = '-'
	} else if plus {
		c.setAside("plus signs")
	}
	return digits
}

// isAnyDigit reports whether c is an ASCII or a full-width digit.
func isAnyDigit(c rune) bool { return '0' <= c && c <= '9' || '０' <= c && c <= '９' }

// narrowDigit returns a digit in ASCII.
func narrowDigit(c rune) rune {
	if c >= '０' {
		return c - '０' + '0'
	}
	return c
}

// trimLines drops the blank lines of text and the space around the others.
func trimLines(text []byte) string {
	var trimmed strings.Builder
	for line := range bytes.FieldsFuncSeq(text, isLineEnd) {
		line = bytes.TrimSuffix(bytes.Trim(line, spaces), []byte("*/"))
		line = bytes.Trim(line, spaces+"`")
		if len(line) > 0 {
			trimmed.Write(line)
			trimmed.WriteByte('\n')
		}
	}
	return trimmed.String()
}
