package reader

import (
	"math"
	"strings"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// A layout is how the lines of a text compare with the rows of a grammar.
//
// A judge ignores lines, so one number too few shifts all later ones, and the
// failure shows far from its cause. Giving each row exactly one line, whatever
// that line holds, finds the cause.
type layout struct {
	blankRows bool // whether a blank line counts as a row

	complete bool           // every row had a line, and no line was left
	fitting  int            // the rows that fit their line
	leading  int            // those of them before the first misfit
	misfits  int            // the rows that do not
	misfit   *problem.Error // the first of these
}

// exact reports whether the lines are just those of the contest's format.
func (l layout) exact() bool { return l.complete && l.misfit == nil }

// likely reports whether the writer seems to have meant a line for each row.
func (l layout) likely() bool { return l.complete || l.leading >= 3 || l.fitting > 2*l.misfits }

// survey runs a grammar over the text of r, a line for each row.
func (r *Reader) survey(grammar func(*Reader), blankRows bool) layout {
	s := &Reader{text: strings.TrimRight(r.text, spaces), source: r.source, mode: lined}
	s.layout.blankRows = blankRows
	grammar(s)
	s.layout.complete = s.OK() && s.pos == len(s.text)
	return s.layout
}

// blameLine looks for a miscounted line that explains the failure of r. If it
// finds one, the last reading by grammar has taken the lines as they stand.
func (r *Reader) blameLine(grammar func(*Reader)) (layout, bool) {
	if r.reason == notANumber {
		return layout{}, false
	}
	l := r.survey(grammar, true)
	if !l.complete {
		l = r.survey(grammar, false)
	}
	return l, l.misfit != nil && l.likely() && l.misfit.Start <= r.err.Start
}

// nextLine returns the line after the last row, or an empty span if it is blank.
func (r *Reader) nextLine() span {
	start := skipSpace(r.text, r.pos)
	if r.layout.blankRows && r.pos > 0 {
		gap := r.text[r.pos:start]
		if first := strings.IndexByte(gap, '\n'); first != strings.LastIndexByte(gap, '\n') {
			return span{r.pos + first + 1, r.pos + first + 1}
		}
	}
	return span{start, endOfLine(r.text, start)}
}

// row reads the next line whole, and notes whether it holds width numbers. A
// width of 0 stands for a count, which has a line to itself.
func (r *Reader) row(width int, f *Field, numbers []int32) []int32 {
	l := r.nextLine()
	if l.start == len(r.text) {
		r.failAtEnd(words.Say("expected another line"))
		return numbers
	}
	text := r.text[:l.end]
	due := max(width, 1)
	found := 0
	fault := span{l.start, l.start} // the surplus numbers, or the place of the missing ones
	for start, end := token(text, l.start); start < end; start, end = token(text, end) {
		n, ok := parseInt(text[start:end])
		if !ok || n < math.MinInt32 || n > math.MaxInt32 {
			r.fail(start, end, words.Say("expected a number"))
			return numbers
		}
		numbers = append(numbers, int32(n))
		found++
		switch {
		case found <= due:
			fault = span{end, end}
		case found == due+1:
			fault = span{start, end}
		default:
			fault.end = end
		}
	}
	r.pos = l.end

	if found == due {
		r.layout.fitting++
		return numbers
	}
	r.layout.misfits++
	if r.layout.misfit == nil {
		r.layout.misfit = r.misfitAt(fault, f, width, found)
		r.layout.leading = r.layout.fitting
	}
	return numbers
}

// misfitAt describes a line with the wrong count: it has found numbers, not width.
func (r *Reader) misfitAt(fault span, f *Field, width, found int) *problem.Error {
	e := errorAt(r.source, fault.start, fault.end, words.Message{})
	switch {
	case width == 0:
		return e.Because(words.Plural(found,
			"line %[2]d needs only %[3]v, but it has %[1]s number",
			"line %[2]d needs only %[3]v, but it has %[1]s numbers", e.Line, r.describe(f, 0, 0)))
	case r.part > 0:
		return e.Because(words.Say("case %s needs %v, but line %d has %s",
			words.Number(r.part), f.count(width), e.Line, words.Number(found)))
	}
	return e.Because(words.Say("line %d needs %v, but it has %s", e.Line, f.count(width), words.Number(found)))
}

// countRow is [Reader.Count] in a survey.
func (r *Reader) countRow(f *Field) int {
	numbers := r.row(0, f, nil)
	if len(numbers) == 0 {
		return 0
	}
	if !f.Product.holds(int(numbers[0])) {
		r.fail(r.pos, r.pos, words.Say("expected a count"))
		return 0
	}
	return int(numbers[0])
}
