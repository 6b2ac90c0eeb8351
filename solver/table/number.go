package table

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/podium/podium/solver/problem"
)

// A number is a decimal number, kept as digits so that it stays exact.
type number struct {
	negative        bool
	whole, fraction string
	comma           bool // whether its decimal mark is a comma
}

// parseNumber reads a number with a decimal point or comma, and perhaps a per cent
// sign or an exponent. Commas group thousands only where nothing else is possible: 1,234.5.
func parseNumber(text string) (n number, ok bool) {
	if len(text) > longestNumber {
		return n, false
	}
	text = strings.TrimSuffix(strings.Map(narrow, text), "%")
	text, n.negative = strings.CutPrefix(text, "-")
	if !n.negative {
		text = strings.TrimPrefix(text, "+")
	}
	text, exponent := cutExponent(text)
	mark := "."
	if !strings.Contains(text, ".") && strings.Count(text, ",") == 1 {
		mark = ","
		n.comma = true
	}
	var marked bool
	n.whole, n.fraction, marked = strings.Cut(text, mark)
	if isGrouped(n.whole) {
		n.whole = strings.ReplaceAll(n.whole, ",", "")
	}
	if !isDigits(n.whole) || marked && !isDigits(n.fraction) {
		return n, false
	}
	return n.shifted(exponent), true
}

// cutExponent takes an ending such as E+03 off a text. It needs the sign, which
// spreadsheets always write, since 7E1 may be a class or a seat.
func cutExponent(text string) (rest string, exponent int) {
	at := max(strings.LastIndexByte(text, 'e'), strings.LastIndexByte(text, 'E'))
	if at < 0 || isDigits(text[at+1:]) || len(text)-at > len("E+00") {
		return text, 0
	}
	exponent, err := strconv.Atoi(text[at+1:])
	if err != nil {
		return text, 0
	}
	return text[:at], exponent
}

// shifted returns n times ten to the power of exponent.
func (n number) shifted(exponent int) number {
	if exponent == 0 {
		return n
	}
	leading := strings.Repeat("0", max(0, -exponent))
	trailing := strings.Repeat("0", max(0, exponent))
	digits := leading + n.whole + n.fraction + trailing
	point := len(n.whole) + max(0, exponent)
	return number{negative: n.negative, whole: digits[:point], fraction: digits[point:]}
}

const longestNumber = 100 // bytes

// narrow turns full-width characters and the minus sign into ASCII.
func narrow(c rune) rune {
	switch {
	case c == '−':
		return '-'
	case '！' <= c && c <= '～':
		return c - '！' + '!'
	}
	return c
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// isGrouped reports whether text has commas just where they would group thousands.
func isGrouped(text string) bool {
	for i := range len(text) {
		commaDue := (len(text)-i)%4 == 0 // at every fourth byte from the end
		if (text[i] == ',') != commaDue {
			return false
		}
	}
	return len(text) > 4 && text[0] != ',' && text[0] != '0'
}

// decimals returns the number of digits that n needs after its mark.
func (n number) decimals() int { return len(strings.TrimRight(n.fraction, "0")) }

// scaled returns n, without its sign, times ten to the power of decimals, if that is
// within the product's limit.
func (n number) scaled(decimals int) (value int32, ok bool) {
	digits := n.whole + n.fraction
	total := int64(0)
	for i := range len(n.whole) + decimals {
		total *= 10
		if i < len(digits) {
			total += int64(digits[i] - '0')
		}
		if total > problem.MaxValue {
			return 0, false
		}
	}
	return int32(total), true
}

func isNumber(text string) bool {
	_, ok := parseNumber(text)
	return ok
}

// isScore reports whether text is a number, or a word that stands in place of one.
func isScore(text string) bool { return isNumber(text) || listed(absentWords, strings.ToLower(text)) }

// isWordy reports whether text could be a name.
func isWordy(text string) bool {
	isLetterLike := func(c rune) bool { return unicode.IsLetter(c) || c > unicode.MaxLatin1 }
	return !isScore(text) && strings.ContainsFunc(text, isLetterLike)
}
