package table

import (
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

func solveScoreboard(_ problem.Problem, g *grid, _ Choice, _ *Table) error {
	return g.refuseTop(words.Say("scoreboards cannot be solved yet"))
}
