// Package reader turns text into a problem's numbers.
//
// A problem states its grammar once, as calls on a [Reader], and a [Format]
// runs that grammar in three ways: forgivingly for what people paste, exactly
// for the validator, and as testlib does for a program's output.
//
// A Reader knows only ASCII numbers between ASCII white space. When that is not
// enough, the forgiving reading makes a plain copy of the text in which every
// number keeps its byte offsets (clean.go), and reads again. So clean input
// takes one pass, and an error in the copy still points into the user's text.
package reader

import (
	"math"
	"strings"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// A Range holds the integers from Min to Max.
type Range struct{ Min, Max int }

func (r Range) holds(n int) bool { return r.Min <= n && n <= r.Max }

// A Noun is how messages speak of a kind of number.
type Noun struct {
	Name      words.Phrase // "score %s of %s", or for a count just "n"
	One, Many words.Phrase // "%s score" and "%s scores"; a count has neither
}

// A Field is one kind of number in a grammar.
type Field struct {
	Noun
	Product Range        // what is solved
	Contest Range        // what the judge promises
	TooLow  words.Phrase // why a value from 0 to below Product.Min is refused
}

// Count describes an n or a t that the contest allows up to most.
func Count(name words.Phrase, least, most int, tooLow words.Phrase) *Field {
	return &Field{
		Noun:    Noun{Name: name},
		Product: Range{Min: least, Max: problem.MaxCount},
		Contest: Range{Min: least, Max: most},
		TooLow:  tooLow,
	}
}

// Value describes a number that the contest keeps within contest. The phrases are
// those of a [Noun].
func Value(name, one, many words.Phrase, contest Range) *Field {
	noun := Noun{Name: name, One: one, Many: many}
	return &Field{Noun: noun, Product: Range{Max: problem.MaxValue}, Contest: contest}
}

// Free describes a number that only has to fit 32 bits. The caller judges it.
func Free(name, one, many words.Phrase) *Field {
	noun := Noun{Name: name, One: one, Many: many}
	all := Range{Min: math.MinInt32, Max: math.MaxInt32}
	return &Field{Noun: noun, Product: all, Contest: all}
}

type mode int

const (
	loose mode = iota // any layout
	lined             // a line for each row, whatever it holds; see [layout]
	judge             // any layout, but numbers spelt the one plain way
	exact             // the contest's format to the byte, within its limits
)

// A Reader reads numbers in order. After a failure every read returns nothing,
// so a grammar needs no error handling beyond [Reader.OK].
type Reader struct {
	text   string // what is scanned
	source string // what the user wrote; the same offsets as text
	mode   mode

	pos  int // the offset after the last number
	read int // numbers so far

	countName  words.Phrase // the last count, which explains how many numbers are due
	countValue int
	part       int // the case being read, from 1

	ragged bool   // whether a row has ended in the middle of a line
	layout layout // what a survey has found

	lent []int32 // the line that [Reader.Lend] read last

	notes  []words.Message
	noted  []words.Phrase // the names of the fields that the notes are about
	err    *problem.Error
	reason reason
}

// reason sorts failures for the hints.
type reason int

const (
	badNumber reason = iota
	notANumber
	tooFew
	tooFewCases // the text ends where a case should start
	tooMany
	unclear // the text can be read in two ways
)

// OK reports whether all reads have succeeded.
func (r *Reader) OK() bool { return r.err == nil }

// Count reads a number that stands on a line of its own and says how many
// others follow.
func (r *Reader) Count(f *Field) int {
	if r.mode == lined {
		return r.countRow(f)
	}
	n, found := r.number(f, true, 0, 0)
	r.endRow()
	if !found && r.OK() {
		r.failAtEnd(words.Say("expected %v, found the end of the text", r.describe(f, 0, 0)))
	}
	r.countName, r.countValue = f.Name, n
	return n
}

// Case announces case i of total, counted from 0, and reports whether there is
// anything left to read it from.
func (r *Reader) Case(i, total int) bool {
	r.part = i + 1
	if r.OK() && skipSpace(r.text, r.pos) == len(r.text) {
		cases := Noun{One: "%s case", Many: "%s cases"}
		r.failAtEnd(endsEarly(cases.count(total), i, cases.missing(total-i)))
		r.reason = tooFewCases
	}
	return r.OK()
}

// Accept reads the next number if it is want, and reports whether it was.
func (r *Reader) Accept(want int) bool {
	start, end := token(r.text, r.pos)
	if n, ok := parseInt(r.text[start:end]); !ok || n != want {
		return false
	}
	if r.mode == lined && (r.nextLine().empty() || !atLineEnd(r.text, end)) {
		return false
	}
	r.Line(1, Free("number %s of %s", "%s number", "%s numbers"))
	return r.OK()
}

// endRow notes whether the row just read ends its line.
func (r *Reader) endRow() { r.ragged = r.ragged || !atLineEnd(r.text, r.pos) }

// Room returns the most numbers that the rest of the text could hold. Allocating
// no more than that makes a count that the text cannot fill cost nothing.
func (r *Reader) Room() int { return (len(r.text) - r.pos + 1) / 2 }

// Line reads n numbers that the contest writes on one line.
func (r *Reader) Line(n int, f *Field) []int32 { return r.Lines(1, n, f) }

// Lines reads rows of width numbers each, into one slice. After a failure the
// slice is empty, but not nil.
func (r *Reader) Lines(rows, width int, f *Field) []int32 {
	return r.linesInto([]int32{}, rows, width, f)
}

// Lend is [Reader.Line] for [ReadPlain], without new memory for each line. If the line
// can be read, it calls use, which may look at the numbers only until it returns.
func (r *Reader) Lend(n int, f *Field, use func(numbers []int32)) {
	r.lent = r.linesInto(r.lent[:0], 1, n, f)
	if r.OK() {
		use(r.lent)
	}
}

// linesInto is [Reader.Lines]. It uses the memory of numbers, which is empty, if
// that is enough.
func (r *Reader) linesInto(numbers []int32, rows, width int, f *Field) []int32 {
	if r.mode == lined {
		for i := 0; i < rows && r.OK(); i++ {
			numbers = r.row(width, f, numbers)
		}
		return numbers
	}
	if !r.OK() {
		return numbers
	}

	total, quiet := rows*width, r.quiet(f)
	size := min(total, r.Room())
	if size > cap(numbers) {
		numbers = make([]int32, size)
	}
	numbers = numbers[:size]
	for i := 0; i < total; {
		if count := r.run(numbers[i:], i%width, width, quiet); count > 0 {
			i += count
		} else {
			n, found := r.number(f, i%width == 0, i, total)
			if !found {
				r.failShort(f, i, total)
				return numbers[:0]
			}
			numbers[i] = int32(n)
			quiet = r.quiet(f) // a note widens it
			i++
		}
		if i%width == 0 {
			r.endRow()
		}
	}
	return numbers
}

// run is the common path; see [scanRun]. It returns how many numbers it read.
func (r *Reader) run(numbers []int32, column, width int, limits Range) int {
	if r.mode != loose {
		return 0
	}
	var count int
	if limits.Max <= maxShort && len(numbers) <= width-column {
		count, r.pos = scanShortRun(r.text, r.pos, numbers, limits)
	} else {
		count, r.pos = scanRun(r.text, r.pos, numbers, column, width, limits)
	}
	r.read += count
	return count
}

// number reads number i of the total in a list of f, with every check. A count
// has a total of 0. It reports false on a failure and at the end of the text.
func (r *Reader) number(f *Field, startsRow bool, i, total int) (n int, found bool) {
	start, end := token(r.text, r.pos)
	if !r.OK() || start == end {
		return 0, false
	}
	if r.mode == exact {
		r.checkGap(start, startsRow)
	}
	n, ok := parseInt(r.text[start:end])
	if !ok || r.mode >= judge && !canonical(r.text[start:end]) {
		written := r.source[start:end]
		r.fail(start, end, words.Say(misspelt(written), r.describe(f, i, total), quote(written)))
		r.reason = notANumber
	} else if !r.quiet(f).holds(n) {
		r.outside(f, n, start, end, r.describe(f, i, total))
	}
	if !r.OK() {
		return 0, false
	}
	r.pos = end
	r.read++
	return n, true
}

// checkGap checks the white space before the number at start.
func (r *Reader) checkGap(start int, startsRow bool) {
	gap := r.text[r.pos:start]
	want := " "
	var refusal words.Phrase = "expected one space, found %v"
	switch {
	case r.read == 0:
		want, refusal = "", "expected a number, found %v"
	case startsRow:
		want, refusal = "\n", "expected one line feed, found %v"
	}
	if gap != want {
		r.fail(r.pos, start, words.Say(refusal, quote(gap)))
	}
}

// finish checks that nothing follows the last number.
func (r *Reader) finish() {
	start, end := token(r.text, r.pos)
	switch _, isNumber := parseInt(r.text[start:end]); {
	case !r.OK():
	case isNumber:
		line, _ := position(r.source, start)
		r.fail(start, len(strings.TrimRight(r.text, spaces)), words.Plural(countTokens(r.text[start:]),
			"%s number is left over from line %d", "%s numbers are left over from line %d", line))
		r.reason = tooMany
	case start < end:
		r.fail(start, end, words.Say("expected the end of the text, found %v", quote(r.source[start:end])))
		r.reason = notANumber
	case r.mode == exact && r.text[r.pos:] != "\n":
		r.fail(r.pos, len(r.text), words.Say("expected one line feed to end the text, found %v", quote(r.text[r.pos:])))
	}
}

// Read returns how many numbers have been read, which is the index of the next.
func (r *Reader) Read() int { return r.read }

// LineOf returns the line of the number with the given index. It scans from the
// start, so it is for messages only.
func (r *Reader) LineOf(index int) int {
	start, _ := r.locate(index)
	line, _ := position(r.source, start)
	return line
}

// Refuse fails at the number with the given index, with the message that explain
// returns. A survey of the lines goes on, because it does not judge values.
func (r *Reader) Refuse(index int, explain func() words.Message) {
	if r.mode != lined {
		start, end := r.locate(index)
		r.fail(start, end, explain())
	}
}

func (r *Reader) locate(index int) (start, end int) {
	for range index + 1 {
		start, end = token(r.text, end)
	}
	return start, end
}

// fail records the first failure.
//
//go:noinline its many calls would swell the page's download
func (r *Reader) fail(start, end int, why words.Message) {
	if r.OK() {
		r.err = errorAt(r.source, start, end, why)
	}
}
