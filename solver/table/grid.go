package table

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/podium/podium/solver/internal/clip"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// A grid is a text cut into rows and cells, with each row's part worked out.
type grid struct {
	text      string
	separator rune
	league    bool // whether it is read for Soccer

	header row   // it has no cells if the table has no header
	rows   []row // the table below its header
	body   []row // those of rows that are people or teams; each has a name, if there are names
	rest   []row // what follows a league table: its games, and any titles among them

	columns               []string // the headers, or empty strings
	name, score, opponent int      // the columns that were taken, or -1

	notes   []words.Message
	skipped int // the number of rows that were set aside
}

// sampleRows is how many rows decide the separator and the columns.
const sampleRows = 200

// mostCells limits the memory that a table takes.
const mostCells = 10_000_000

// checkSize refuses a table that is far too large, before anything is allocated for it.
func (g *grid) checkSize() error {
	most := problem.MaxCount
	if g.league {
		most *= 3 // two teams and a game
	}
	rows := 0
	for line := range strings.Lines(g.text) {
		if strings.Trim(line, " \t\r\n,;") != "" {
			rows++
		}
	}
	switch {
	case rows > most+mostTitles:
		return g.tooLong(most)
	case g.separator != oneColumn && strings.Count(g.text, string(g.separator)) > mostCells:
		return refuse(g.text, 0, 0, words.Say("the table is past the limit of %s cells", words.Number(mostCells)))
	}
	return nil
}

func (g *grid) tooLong(most int) error {
	return refuse(g.text, 0, 0, words.Say("the table is past the limit of %s rows", words.Number(most)))
}

const takenAsTitle words.Phrase = "row %s is taken as a title: %q"

// split cuts the text into rows, and finds the header.
func (g *grid) split() {
	rows := splitRows(g.text, g.separator, len(g.text))
	header, first := findHeader(rows)
	if g.separator == oneColumn {
		header = columnHeader(rows[:min(len(rows), sampleRows)])
		first = header + 1
	}
	for i, r := range rows[:first] {
		if i == header {
			g.header = r
		} else {
			g.skip(r, takenAsTitle)
		}
	}
	g.rows = rows[first:]

	width := len(g.header.cells)
	if header < 0 {
		width = usualWidth(g.sample())
	} else if g.header.count(headsNames)+g.header.count(headsScores) == 0 {
		g.skip(g.header, "row %s is taken as the header: %q")
	}
	for column := range width {
		g.columns = append(g.columns, oneLine(g.header.cell(column).text))
	}
}

// sample returns the first rows that have a score.
func (g *grid) sample() []row {
	var sample []row
	for _, r := range g.rows[:min(len(g.rows), sampleRows)] {
		if r.count(isScore) > 0 && (!g.league || r.count(isNumber) > 0) {
			sample = append(sample, r)
		}
	}
	return sample
}

// usualWidth returns the most common number of cells.
func usualWidth(rows []row) int {
	times := map[int]int{}
	usual := 0
	for _, r := range rows {
		times[len(r.cells)]++
		if times[len(r.cells)] > times[usual] {
			usual = len(r.cells)
		}
	}
	return usual
}

// mostSkipNotes is how many rows that are set aside get a note of their own.
const mostSkipNotes = 20

// skip notes a row that is set aside. The phrase takes its number and its text.
func (g *grid) skip(r row, phrase words.Phrase) {
	g.skipped++
	if g.skipped <= mostSkipNotes {
		shown := strings.Trim(g.text[r.start:r.end], " \t,;|")
		g.notes = append(g.notes, words.Say(phrase, words.Number(r.number), shorten(oneLine(shown))))
	}
}

// allNotes returns the notes, with one for the rows that were only counted.
func (g *grid) allNotes() []words.Message {
	if more := g.skipped - mostSkipNotes; more > 0 {
		return append(g.notes, words.Plural(more, "%s more row is set aside", "%s more rows are set aside"))
	}
	return g.notes
}

// nameOf returns the name in a row of the body. Without names, it is the row's number.
func (g *grid) nameOf(r row) string {
	if g.name < 0 {
		return "#" + strconv.Itoa(r.number)
	}
	return oneLine(r.cell(g.name).text)
}

// columnName returns a column's header in quotes, or else its number.
func (g *grid) columnName(column int) string {
	if column < len(g.columns) && g.columns[column] != "" {
		return strconv.Quote(shorten(g.columns[column]))
	}
	return strconv.Itoa(column + 1)
}

// refuseCell refuses a cell, by row and column.
func (g *grid) refuseCell(r row, column int, why words.Message) *problem.Error {
	c := r.cell(column)
	return refuse(g.text, c.start, c.end, words.Say("row %s, column %s: %s", words.Number(r.number), g.columnName(column), why))
}

// refuse refuses the bytes of a text from start to end.
func refuse(text string, start, end int, why words.Message) *problem.Error {
	lineStart := strings.LastIndexByte(text[:start], '\n') + 1
	refusal := &problem.Error{
		Line:   strings.Count(text[:start], "\n") + 1,
		Column: utf8.RuneCountInString(text[lineStart:start]) + 1,
		Start:  start,
		End:    end,
	}
	return refusal.Because(why)
}

// oneLine turns each run of white space into one space, if there is a tab or a line break.
func oneLine(text string) string {
	if !strings.ContainsAny(text, "\t\r\n") {
		return text
	}
	return strings.Join(strings.Fields(text), " ")
}

// shorten cuts a user's text to a length that a message can quote.
func shorten(text string) string { return clip.To(text, 40) }

// withLineFeeds turns each CR into an LF, if the text has no LF at all. The length
// stays the same.
func withLineFeeds(text string) string {
	if strings.Contains(text, "\n") {
		return text
	}
	return strings.ReplaceAll(text, "\r", "\n")
}
