package table

import (
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// solveLeague solves a league table. The teams are g.body, and their games are in
// g.rest, the column g.opponent or c.Fixtures. It sets t.Solution, and t.Clubs with
// one club for each row of g.body.
func solveLeague(_ problem.Problem, g *grid, _ Choice, _ *Table) error {
	return g.refuseTop(words.Say("league tables cannot be solved yet"))
}
