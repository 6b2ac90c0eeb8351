package reader

import (
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// MostToGuess is the largest text, in bytes, for which a refusal guesses at its
// cause. A guess reads the text several more times. Any contest input is smaller.
const MostToGuess = 4 << 20

// explain returns the refusal for the failure of r, moved to the line at fault
// and with a guess at its cause.
func (g grammar) explain(r *Reader) *problem.Error {
	if len(r.text) > MostToGuess || r.reason == unclear {
		return r.err
	}
	// A miscount on the last line shifts nothing, so r has it right already.
	l, found := r.blameLine(g.trial().input)
	if found && skipSpace(r.text, endOfLine(r.text, l.misfit.End)) < len(r.text) {
		r.err, r.reason = l.misfit, badNumber
	}
	if hint := g.hint(r, l); !hint.Empty() {
		return r.err.Because(words.Both(r.err.Why, hint))
	}
	return r.err
}

// hint guesses at the mistake behind the failure of r, if it can. A guess is
// only ever put into words; it never decides how a text is read.
func (g grammar) hint(r *Reader, l layout) words.Message {
	if hint := g.trial().joinHint(r.source); !hint.Empty() {
		return hint
	}
	first, missing := g.trial().missingFirst(r)
	commasPartNumbers := l.misfit == nil || l.likely() && l.fitting > 1
	split := splitNumber(r, commasPartNumbers)
	if split != nil && !missing && r.reason != notANumber {
		return words.Say("on line %d, %v", split.Line, split.Why)
	}
	if r.reason == tooMany && g.restIsOutput(r) {
		return words.Say("they look like the output, which does not belong here")
	}
	if missing {
		return words.Say("the first line, %s, seems to be missing: it would be %d", g.firstName, first)
	}
	endedEarly := r.reason == tooFew || r.reason == tooFewCases
	if endedEarly && r.read > 1 && !breaksLine(strings.Trim(r.text, spaces)) {
		return words.Say("everything is on one line, so line breaks may have been lost and numbers joined")
	}
	return words.Message{}
}

// restIsOutput reports whether the numbers left over start a line and are as
// many as an output for the input that r has read.
func (g grammar) restIsOutput(r *Reader) bool {
	rest := &Reader{text: r.text, source: r.source, pos: r.pos}
	g.answer(rest)
	rest.finish()
	return rest.OK() && rest.read > 1 && atLineEnd(r.text, r.pos)
}

// joinHint tries whether source fits with the separators inside its numbers
// taken out: commas or narrow spaces before three digits, and invisible
// characters between digits.
func (g grammar) joinHint(source string) words.Message {
	var joined strings.Builder
	var hint words.Message
	copied := 0
	for i := 1; i < len(source); i++ {
		if c := source[i]; c != ',' && c < utf8.RuneSelf || !isDigit(source[i-1]) {
			continue
		}
		char, size := utf8.DecodeRuneInString(source[i:])
		digits := len(source[i+size:]) - len(strings.TrimLeft(source[i+size:], "0123456789"))
		var cause words.Phrase
		switch {
		case digits == 3 && char == ',':
			cause = "the commas may group thousands"
		case digits == 3 && isNarrowSpace(char):
			cause = "the narrow spaces may group thousands"
		case digits > 0 && isInvisible(char):
			cause = "an invisible character may split a number"
		default:
			continue
		}
		if hint.Empty() {
			line, column := position(source, i)
			hint = words.Say("%v (first at line %d, column %d): write each number as digits alone", cause, line, column)
		}
		joined.WriteString(source[copied:i])
		copied = i + size
	}
	if hint.Empty() {
		return words.Message{}
	}
	joined.WriteString(source[copied:])
	if _, r := readCleaned(g.input, joined.String(), wanted{}); !r.OK() {
		return words.Message{}
	}
	return hint
}

// missingFirst tries whether the text of r fits with a first line put before it. A list
// of numbers often does by chance, so where the text has a lone number on top
// and longer lines below, the lines must fit as well.
func (g grammar) missingFirst(r *Reader) (first int, ok bool) {
	first = g.guessFirst(numbers(r.text))
	if first == 0 {
		return 0, false
	}
	line := strconv.Itoa(first) + "\n"
	whole := readAll(g.input, line+r.text, line+r.source, loose)
	if !whole.OK() {
		return 0, false
	}
	linesFit := whole.survey(g.input, false).exact()
	if alone := standsAlone(r.text); alone > 0 && alone < countTokens(r.text) {
		return first, linesFit
	}
	return first, splitNumber(whole, linesFit) == nil
}

// standsAlone counts the tokens at the start of text that have a line each.
func standsAlone(text string) int {
	count := 0
	for start, end := token(text, 0); start < end; count++ {
		after := end
		start, end = token(text, end)
		if start < end && !breaksLine(text[after:start]) {
			break
		}
	}
	return count
}

// numbers yields the numbers of text up to the first token that is not a number.
func numbers(text string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for start, end := token(text, 0); ; start, end = token(text, end) {
			if n, ok := parseInt(text[start:end]); !ok || !yield(n) {
				return
			}
		}
	}
}

// Length counts the numbers that a [Format.GuessFirst] is given.
func Length(numbers iter.Seq[int]) int {
	count := 0
	for range numbers {
		count++
	}
	return count
}
