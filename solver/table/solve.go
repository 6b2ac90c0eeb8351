package table

import (
	"strings"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// Solve reads a text in UTF-8 as a table, and solves it. It is for a text that the
// contest reader has refused, and returns nil, nil if that is no table either.
//
// A refusal is a [*problem.Error], and comes with the table as far as it was read.
// A bare column of numbers may be a mistyped input, so it keeps the contest reader's
// refusal until it has a header or is chosen as column 1.
func Solve(p problem.Problem, text string, c Choice) (*Table, error) {
	league := p.ID == "soccer"
	if !league && p.ID != "awards" || len(text) > problem.MaxText {
		return nil, nil
	}
	t := &Table{Name: -1, Score: -1, Opponent: -1}
	if isWorkbook(text) {
		return t, refuse(text, 0, 0, words.Say(
			"this looks like a spreadsheet file (.xlsx, .xls or .ods); copy its cells, or save it as CSV"))
	}
	if strings.Contains(text, "\x00") {
		return nil, nil
	}
	text = withLineFeeds(text)

	separator, found := findSeparator(text, league)
	if !found {
		if league || !isBare(text) {
			return nil, nil
		}
		if c.Score == "" {
			if _, err := solver.Solve(p, text); err != nil {
				t.Bare = true
				return t, err
			}
			return nil, nil
		}
		separator = oneColumn
	}

	g := &grid{text: text, separator: separator, league: league, name: -1, score: -1, opponent: -1}
	err := t.solve(p, g, c)
	t.Columns = g.columns
	t.Name = g.name
	t.Score = g.score
	t.Opponent = g.opponent
	t.Notes = append(g.allNotes(), t.Notes...)
	if err == nil {
		t.grid = g
	}
	return t, err
}

func (t *Table) solve(p problem.Problem, g *grid, c Choice) error {
	if err := g.checkSize(); err != nil {
		return err
	}
	g.split()
	candidates, err := g.chooseColumns(c)
	if err != nil {
		t.Candidates = candidates
		return err
	}
	if err := g.findBody(); err != nil {
		return err
	}
	if !g.league {
		return solveScoreboard(p, g, c, t)
	}
	err = solveLeague(p, g, c, t)
	// Rows that looked like teams may have proved to be games.
	for len(g.rest) > 0 && len(g.rows) > 0 && g.rows[len(g.rows)-1].number >= g.rest[0].number {
		g.rows = g.rows[:len(g.rows)-1]
	}
	return err
}

// isWorkbook recognises the first bytes of a ZIP archive, as .xlsx and .ods files
// are, or of an .xls file. Of the latter it looks for two control characters only,
// because decoding the file as text may have changed the other bytes.
func isWorkbook(text string) bool {
	head := text[:min(len(text), 20)]
	return strings.HasPrefix(head, "PK\x03\x04") || strings.Contains(head, "\x11") && strings.Contains(head, "\x1a")
}
