package problem

import (
	"strconv"
	"strings"
	"unicode"
)

// Labels are what a table knows beyond the input that is made from it. An input
// in the contest's format has the zero Labels.
type Labels struct {
	Names    []string // of the students or teams, by index, as the table has them
	Decimals int      // the scores were multiplied by 10 this many times
}

// Named reports whether there are names.
func (l Labels) Named() bool { return len(l.Names) > 0 }

// Name returns the name at an index, as by [SafeName]. If there is none, it is
// the number of the row, from 1.
func (l Labels) Name(index int) string {
	if index >= len(l.Names) || l.Names[index] == "" {
		return "#" + strconv.Itoa(index+1)
	}
	return SafeName(l.Names[index])
}

// Score writes a score, or a gap between two, in the table's own units and
// without zeros at the end of a fraction.
func (l Labels) Score(scaled int32) string {
	digits, negative := strings.CutPrefix(strconv.Itoa(int(scaled)), "-")
	digits = strings.Repeat("0", max(0, l.Decimals+1-len(digits))) + digits
	point := len(digits) - l.Decimals
	score := digits[:point]
	if fraction := strings.TrimRight(digits[point:], "0"); fraction != "" {
		score += "." + fraction
	}
	if negative {
		return "-" + score
	}
	return score
}

// SafeName makes a user's text fit to stand in a sentence, also in a terminal.
// Line breaks become spaces, other control characters become U+FFFD, and marks that
// set a direction are removed. Right-to-left text is put between Unicode's
// isolates, so that it does not reorder the words around it.
func SafeName(name string) string {
	name = strings.Map(printable, name)
	if strings.ContainsFunc(name, rightToLeft) {
		return "\u2068" + name + "\u2069"
	}
	return name
}

func printable(r rune) rune {
	switch {
	case unicode.Is(unicode.Bidi_Control, r):
		return -1
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r):
		return unicode.ReplacementChar
	}
	return r
}

// rightToLeft reports whether r is in a block that Unicode keeps for such scripts.
func rightToLeft(r rune) bool {
	return 0x0590 <= r && r <= 0x08FF || 0xFB1D <= r && r <= 0xFDFF || 0xFE70 <= r && r <= 0xFEFC ||
		0x10800 <= r && r <= 0x10FFF || 0x1E800 <= r && r <= 0x1EFFF
}
