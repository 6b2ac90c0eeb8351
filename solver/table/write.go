package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/internal/sheet"
)

// Output returns the answer in the judge's format, with one number for each person
// or team in the table's order. Someone who is left out has -1, so that the numbers
// line up with the rows. It is empty after a refusal, as are [Table.CSV] and
// [Table.Column].
func (t *Table) Output() string {
	switch {
	case t.grid == nil:
		return ""
	case t.grid.league:
		return t.Solution.Output()
	}
	return t.degrees.String()
}

// CSV returns the table's header and rows with the results added: degree, or best
// and worst. No cell is a formula to a spreadsheet.
func (t *Table) CSV() string {
	g := t.grid
	if g == nil {
		return ""
	}
	header := make([]string, len(g.columns))
	for column, text := range g.columns {
		header[column] = sheet.TextCell(text)
	}
	if g.header.cells == nil {
		if g.name >= 0 {
			header[g.name] = "name"
		}
		header[g.score] = "score"
		if g.league {
			header[g.score] = "points"
		}
	}
	records := [][]string{append(header, t.resultHeader()...)}
	for i, result := range t.results() {
		record := make([]string, len(g.columns), len(g.columns)+len(result))
		for column := range record {
			record[column] = g.rows[i].cell(column).text
			if column == g.name || !isNumber(record[column]) {
				record[column] = sheet.TextCell(record[column])
			}
		}
		records = append(records, append(record, result...))
	}
	return sheet.CSV(records)
}

// Column returns the results as lines that paste beside the rows of the text, from
// its first. Titles, empty rows and totals get empty cells.
func (t *Table) Column() string {
	g := t.grid
	if g == nil {
		return ""
	}
	var lines strings.Builder
	blank := strings.Repeat("\t", len(t.resultHeader())-1) + "\n"
	written := 0
	write := func(r row, cells []string) {
		lines.WriteString(strings.Repeat(blank, r.number-1-written))
		lines.WriteString(strings.Join(cells, "\t") + "\n")
		written = r.number
	}
	if g.header.cells != nil {
		write(g.header, t.resultHeader())
	}
	for i, result := range t.results() {
		write(g.rows[i], result)
	}
	return lines.String()
}

func (t *Table) resultHeader() []string {
	if t.grid.league {
		return []string{"best", "worst"}
	}
	return []string{"degree"}
}

// results returns the cells that are added to each of the grid's rows.
func (t *Table) results() [][]string {
	g := t.grid
	noResult := make([]string, len(t.resultHeader()))
	results := slices.Repeat([][]string{noResult}, len(g.rows))
	at := 0
	for i, r := range g.body {
		for g.rows[at].number != r.number {
			at++
		}
		if g.league {
			results[at] = []string{strconv.Itoa(t.Clubs[i].Best), strconv.Itoa(t.Clubs[i].Worst)}
		} else if t.degrees[i] != awards.None {
			results[at] = []string{strconv.Itoa(int(t.degrees[i]))}
		}
	}
	return results
}
