package table

import (
	"slices"
	"strings"

	"github.com/podium/podium/solver/words"
)

// findBody sorts the rows into people or teams, rows that are set aside, and what
// follows a league table.
func (g *grid) findBody() error {
	if g.league {
		g.joinNumberedNames()
		end := g.leagueEnd()
		g.rows, g.rest = g.rows[:end], g.rows[end:]
	}
	g.body = make([]row, 0, len(g.rows))
	for i, r := range g.rows {
		nameless := g.name >= 0 && !isName(r.cell(g.name).text)
		switch {
		case g.repeatsHeader(r):
			g.skip(r, "row %s repeats the header and is set aside: %q")
		case g.isTotals(r), nameless && i == len(g.rows)-1 && r.count(isWordy) == 0:
			g.skip(r, "row %s is taken as totals and is set aside: %q")
		case nameless && r.cell(g.score).text == "":
			g.skip(r, "row %s has no name and no score, and is set aside: %q")
		case nameless:
			return g.refuseCell(r, g.name, words.Say("the name is missing"))
		default:
			if err := g.checkWidth(r); err != nil {
				return err
			}
			g.body = append(g.body, r)
		}
	}
	return nil
}

// checkWidth refuses a row whose cells may have slipped into the wrong columns.
func (g *grid) checkWidth(r row) error {
	if g.separator == spaced && len(r.cells) != len(g.columns) && r.count(isScore) > 0 {
		return refuse(g.text, r.start, r.end, words.Say(
			"the cells of row %s do not fit the columns; put commas or tabs between the cells", words.Number(r.number)))
	}
	for column := len(g.columns); column < len(r.cells); column++ {
		if text := r.cells[column].text; text != "" {
			return g.refuseCell(r, column, words.Say(
				"%q is past the last column; a cell with %q in it needs quotes around it", shorten(text), string(g.separator)))
		}
	}
	return nil
}

func (g *grid) repeatsHeader(r row) bool {
	return slices.EqualFunc(r.cells, g.header.cells, func(a, b cell) bool { return a.text == b.text })
}

// isTotals reports whether a row has a word such as "Total" in place of a name.
func (g *grid) isTotals(r row) bool {
	label := r.cell(g.name).text
	if label == "" || isNumber(label) {
		label = r.cell(0).text
	}
	return listed(totalsWords, heading(label))
}

// joinNumberedNames mends names such as "Mainz 05" where only spaces part the cells.
func (g *grid) joinNumberedNames() {
	if g.separator != spaced {
		return
	}
	for i, r := range g.rows {
		extra := len(r.cells) - len(g.columns)
		if extra > 0 && r.count(isNumber) > 1 {
			name := cellAt(g.text, r.cells[g.name].start, r.cells[g.name+extra].end)
			r.cells[g.name] = name
			copy(r.cells[g.name+1:], r.cells[g.name+1+extra:])
			g.rows[i].cells = r.cells[:len(g.columns)]
		}
	}
}

// leagueEnd returns how many of the rows belong to a league table: those up to the
// last team with points, and then any that look like a team with mistyped points.
// The games follow.
func (g *grid) leagueEnd() int {
	teams := map[string]int{}
	isTeam := func(text string) bool { return teams[strings.ToLower(text)] > 0 }
	end := 0
	for i, r := range g.rows {
		name, points := r.cell(g.name).text, r.cell(g.score).text
		adjoins := i == end && (i == 0 || r.number == g.rows[i-1].number+1)
		known := r.count(isTeam) // the earlier teams that the row names, as a game would
		if isTeam(r.cell(g.opponent).text) {
			known--
		}
		switch {
		case adjoins && isNumber(points):
			// It is the next team.
		case isDigits(points) && known < 2 && len(r.cells) == len(g.columns) && name != "":
			// It is a team below a gap.
		case !adjoins || known > 0 || len(r.cells) != len(g.columns) || name == "":
			continue
		case r.count(isNumber) == 0 && !startsAsNumber(points) && (points != "" || i+1 < len(g.rows)):
			continue // a title, or the header of the games
		}
		teams[strings.ToLower(name)]++
		end = i + 1
	}
	return end
}

func startsAsNumber(text string) bool { return text != "" && isDigits(text[:1]) }
