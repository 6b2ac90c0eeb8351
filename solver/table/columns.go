package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/podium/podium/solver/words"
)

// chooseColumns takes the columns that the user chose, and works out the others.
// If several could be the score, it refuses and returns them.
func (g *grid) chooseColumns(c Choice) (candidates []int, err error) {
	g.name, err = g.chosen(c.Name)
	if err != nil {
		return nil, err
	}
	g.score, err = g.chosen(c.Score)
	if err != nil {
		return nil, err
	}
	if g.league {
		g.opponent, err = g.chosen(c.Opponent)
		if err != nil {
			return nil, err
		}
		if headed := g.headed(opponentWords); g.opponent < 0 && len(headed) > 0 {
			g.opponent = headed[0]
		}
	}
	sample := g.sample()
	if g.name < 0 {
		g.name = g.findNames(sample)
	}
	if g.score < 0 {
		candidates = g.findScores(sample)
		switch len(candidates) {
		case 0:
			return nil, g.refuseTop(words.Say("no column of this table holds scores or points"))
		case 1:
			g.score = candidates[0]
		default:
			return candidates, g.refuseTop(words.Say("more than one column could be the score: %s", g.columnNames(candidates)))
		}
	}
	switch {
	case g.name == g.score:
		return nil, g.refuseTop(words.Say("column %s cannot hold both the names and the scores", g.columnName(g.name)))
	case g.league && g.name < 0:
		return nil, g.refuseTop(words.Say("no column of this table holds the names of the teams"))
	}
	return nil, nil
}

// refuseTop refuses the table as a whole, at its first row.
func (g *grid) refuseTop(why words.Message) error {
	top := g.header
	if top.cells == nil && len(g.rows) > 0 {
		top = g.rows[0]
	}
	return refuse(g.text, top.start, top.end, why)
}

// chosen returns the column with a header or a number, or -1 for no choice. The
// number comes first, since it is the only way to reach some columns.
func (g *grid) chosen(choice string) (int, error) {
	choice = strings.TrimSpace(choice)
	if choice == "" {
		return -1, nil
	}
	if n, err := strconv.Atoi(choice); err == nil && 1 <= n && n <= len(g.columns) {
		return n - 1, nil
	}
	var all, matching []int
	for column, header := range g.columns {
		all = append(all, column)
		if strings.EqualFold(header, choice) {
			matching = append(matching, column)
		}
	}
	switch len(matching) {
	case 0:
		return -1, g.refuseTop(words.Say("the table has no column %q; its columns are %s", shorten(choice), g.columnNames(all)))
	case 1:
		return matching[0], nil
	}
	return -1, g.refuseTop(words.Say("columns %d and %d are both called %q; choose one by its number",
		matching[0]+1, matching[1]+1, shorten(choice)))
}

func (g *grid) columnNames(columns []int) string {
	const most = 20
	var names []string
	for _, column := range columns[:min(len(columns), most)] {
		names = append(names, g.columnName(column))
	}
	if len(columns) > most {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}

func (g *grid) isFree(column int) bool {
	return column != g.name && column != g.score && column != g.opponent
}

// headed returns the free columns whose header is in a list.
func (g *grid) headed(list string) []int {
	var columns []int
	for column, header := range g.columns {
		if g.isFree(column) && listed(list, heading(header)) {
			columns = append(columns, column)
		}
	}
	return columns
}

// findNames returns the column that is headed as names, or else the one with the
// most different words, or else one that numbers the rows, or -1.
func (g *grid) findNames(sample []row) int {
	headed := append(g.headed(personWords), g.headed(teamWords)...)
	if g.league {
		headed = append(g.headed(teamWords), headed...)
	}
	if len(headed) > 0 {
		return headed[0]
	}
	best, most := -1, 0
	for column := range g.columns {
		names := map[string]int{}
		for _, r := range sample {
			if text := r.cell(column).text; isWordy(text) {
				names[text]++
			}
		}
		if g.isFree(column) && len(names) > most && !headsScores(g.columns[column]) && !holdsScores(sample, column) {
			best, most = column, len(names)
		}
	}
	if ids := g.headed("|id|编号|学号|考号|"); best < 0 && len(ids) > 0 {
		return ids[0]
	}
	return best
}

// findScores returns the columns that have the best claim to be the score.
func (g *grid) findScores(sample []row) []int {
	if points := g.headed(pointsWords); g.league && len(points) > 0 {
		return points
	}
	headed := g.headed(pointsWords + scoreWords)
	// A column such as "Result" may hold words, so those that hold scores come first.
	numeric := slices.DeleteFunc(slices.Clone(headed), func(column int) bool { return !holdsScores(sample, column) })
	if len(numeric) > 0 {
		return numeric
	}
	if len(headed) > 0 {
		return headed
	}
	var likely, possible []int
	for column, header := range g.columns {
		if !g.isFree(column) || !holdsScores(sample, column) || listed(rankWords+otherWords, heading(header)) {
			continue
		}
		possible = append(possible, column)
		if mentions(pointsWords+scoreWords, header) {
			likely = append(likely, column)
		}
	}
	if len(likely) == 1 {
		return likely
	}
	if len(possible) > 1 && possible[0] == 0 && holdsRanks(sample, 0) {
		return possible[1:]
	}
	return possible
}

// holdsScores reports whether most of a column's filled cells are scores.
func holdsScores(rows []row, column int) bool {
	lead := 0
	for _, r := range rows {
		if text := r.cell(column).text; isScore(text) {
			lead++
		} else if text != "" {
			lead--
		}
	}
	return lead > 0
}

// holdsRanks reports whether a column counts the rows from 1, perhaps with shared places.
func holdsRanks(rows []row, column int) bool {
	last := 0
	for i, r := range rows {
		rank, err := strconv.Atoi(r.cell(column).text)
		if err != nil {
			continue
		}
		if rank < max(last, 1) || rank > i+1 {
			return false
		}
		last = rank
	}
	return true
}
