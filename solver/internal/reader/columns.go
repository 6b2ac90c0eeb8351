package reader

import (
	"bytes"
	"strings"
)

// isColumnGap reports whether the text between two numbers separates two cells.
func isColumnGap(gap string) bool {
	return !breaksLine(gap) && (strings.ContainsAny(gap, "\t|") || strings.Contains(gap, "  "))
}

// blankRowNumber sets aside the first cell of a table's row, which starts at
// start, if the header gives that column to the samples' numbers.
func (c *cleaner) blankRowNumber(header line, start int) {
	title := strings.TrimLeft(string(c.text[header.start:header.end]), "| ")
	rest := strings.TrimLeft(title, "№#")
	nextTitle := strings.TrimLeft(rest, "| \t")
	gap := rest[:len(rest)-len(nextTitle)]
	if rest == title || !isColumnGap(gap) {
		return
	}
	row := bytes.TrimLeft(c.text[start:], "| ")
	if len(row) > 3 && isDigit(row[0]) && isColumnGap(string(row[1:3])) {
		c.setAside("the number of the sample")
		row[0] = ' '
	}
}

// splitColumns splits a table with an input and an output column. A copy of one
// has the output below the input or beside it, with no label between them, so
// only the grammar can tell where each ends. It reports false unless both are
// whole and end with a line or a cell.
func (g grammar) splitColumns(c cleaned, source string) (cleaned, bool) {
	left, right := []byte(c.text), []byte(c.text)
	blank(right)
	for start := skipSpace(c.text, 0); start < len(c.text); {
		end := endOfLine(c.text, start)
		if cell, ok := secondCell(c.text[:end], source, start); ok {
			copy(right[cell:end], left[cell:end])
			blank(left[cell:end])
		}
		start = skipSpace(c.text, end)
	}

	in := &Reader{text: string(left), source: source}
	g.input(in)
	beside := bytes.TrimSpace(right[:endOfLine(c.text, in.pos)])
	if !in.OK() || !atLineEnd(in.text, in.pos) || in.ragged && len(beside) == 0 {
		return c, false
	}
	out := &Reader{text: string(right[:in.pos]) + c.text[in.pos:], source: source}
	g.answer(out)
	if !out.OK() || out.ragged {
		return c, false
	}

	c.text = in.text[:in.pos]
	c.output = trimLines([]byte(out.text[:out.pos]))
	c.aside.add(outputSection)
	if skipSpace(out.text, out.pos) < len(out.text) {
		c.aside.add(laterText)
	}
	return c, true
}

// secondCell finds the second cell of the line from start to the end of text,
// if it has exactly two.
func secondCell(text, source string, start int) (cell int, ok bool) {
	cells := 1
	for {
		_, end := token(text, start)
		start = skipSpace(text, end)
		if start == len(text) {
			return cell, cells == 2
		}
		if isColumnGap(source[end:start]) {
			cell = start
			cells++
		}
	}
}
