package table

import (
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/solver/words"
)

// Outlook says what one of the Clubs needs for its best place. It is linear in the
// size of the league.
func (t *Table) Outlook(club int) []words.Message {
	solved, isLeague := t.Solution.(*problem.Solved[soccer.Input, soccer.Answer])
	if !isLeague {
		return nil
	}

	return soccer.OutlookOf(solved.Input, club).Sentences(solved.Input, solved.Labels().Name)
}
