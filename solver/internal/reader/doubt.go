package reader

import (
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// doubt refuses a cleaned text that r has read, if its writer may have meant
// other numbers. A text can have the right count of numbers by chance.
func (g grammar) doubt(r *Reader) *problem.Error {
	linesFit := !r.ragged && r.survey(g.input, false).exact()
	if err := splitNumber(r, linesFit); err != nil {
		return err
	}
	if linesFit {
		return nil
	}
	return g.countInLabel(r)
}

// countInLabel refuses a text that also fits with the last number of its
// labels as its first line, as "Copy4" before "3 5 6 7" does.
func (g grammar) countInLabel(r *Reader) *problem.Error {
	frame := r.source[:skipSpace(r.text, 0)]
	upToNumber := strings.TrimRightFunc(frame, func(c rune) bool { return !isAnyDigit(c) })
	before := strings.TrimRightFunc(upToNumber, isAnyDigit)
	n, ok := parseInt(strings.Map(narrowDigit, upToNumber[len(before):]))
	if !ok || strings.HasSuffix(before, " #") || !g.read(strconv.Itoa(n)+"\n"+r.text).OK() {
		return nil
	}
	return errorAt(r.source, len(before), len(upToNumber), words.Say(
		"this %d may be %s or a part of the label, and the numbers fit both ways: put %[2]s on a line of its own",
		n, g.firstName))
}

// A chain is a run of numbers that are parted only by one character which can
// also stand inside a number.
type chain struct {
	span
	link    rune
	parts   int
	grouped bool // whether the parts are as long as groups of thousands
}

// mayBeOneNumber reports whether the chain reads as "1,200" or "2,5" does.
func (c chain) mayBeOneNumber() bool {
	return c.parts > 1 && (c.grouped || c.link == ',' && c.parts == 2 || isInvisible(c.link))
}

func isNarrowSpace(c rune) bool { return c == '\u00a0' || c == '\u2009' || c == '\u202f' }

// chains yields the text of r chain by chain. Most are a single number.
func chains(r *Reader) iter.Seq[chain] {
	return func(yield func(chain) bool) {
		var c chain
		for start, end := token(r.text, 0); start < end; start, end = token(r.text, end) {
			whole, _, _ := strings.Cut(r.source[start:end], ".")
			digits := utf8.RuneCountInString(strings.TrimPrefix(whole, "+"))
			link, size := utf8.DecodeRuneInString(r.source[c.end:start])
			links := link == ',' || isNarrowSpace(link) || isInvisible(link)
			if c.parts > 0 && links && c.end+size == start && (c.parts == 1 || link == c.link) {
				c.end = end
				c.link = link
				c.parts++
				c.grouped = c.grouped && digits == 3
				continue
			}
			if c.parts > 0 && !yield(c) {
				return
			}
			c = chain{span: span{start, end}, parts: 1, grouped: digits <= 3}
		}
		yield(c)
	}
}

// splitNumber refuses the first chain that may be one number, unless what is
// around it shows that it is a list. If linesFit, a chain that has a line to itself
// is a list too.
func splitNumber(r *Reader, linesFit bool) *problem.Error {
	for c := range chains(r) {
		if !c.mayBeOneNumber() {
			continue
		}
		previous := len(strings.TrimRight(r.text[:c.start], spaces))
		next := skipSpace(r.text, c.end)
		before, after := r.source[previous:c.start], r.source[c.end:next]
		first := previous == 0
		last := next == len(r.text)
		ownLine := (first || breaksLine(r.text[previous:c.start])) && atLineEnd(r.text, c.end)
		switch {
		case c.link == ',' && enclosed(before, after, `"'`, `"'`):
			// This is how CSV writes one number that holds a comma.
		case enclosed(before, after, "[({", "])}"), first && last, ownLine && linesFit:
			continue
		case c.link == ',' && !c.grouped && strings.Contains(before+after, ","):
			continue
		}
		return errorAt(r.source, c.start, c.end, words.Say(
			"%s may be one number or %d: write each number as digits alone, with spaces between numbers",
			quote(r.source[c.start:c.end]), c.parts))
	}
	return nil
}

// enclosed reports whether before ends with one of opening, and after starts
// with one of closing.
func enclosed(before, after, opening, closing string) bool {
	return before != "" && after != "" &&
		strings.ContainsAny(before[len(before)-1:], opening) && strings.ContainsAny(after[:1], closing)
}
