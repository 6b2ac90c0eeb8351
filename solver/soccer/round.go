package soccer

import "slices"

// A Result is how a game ends.
type Result uint8

// The results, for the two teams in the order of [Input.Game].
const (
	FirstWins Result = iota
	Draw
	SecondWins
)

// A Round holds a result for each game.
type Round []Result

// totals returns the points of the two teams of game g after a result.
func (in Input) totals(g int, r Result) (first, second int32) {
	a, b := in.Game(g)
	gains := [...]int32{FirstWins: win, Draw: draw, SecondWins: 0}
	return in.Points[a] + gains[r], in.Points[b] + gains[SecondWins-r]
}

// above counts the teams of game g that a result leaves above a total.
func (in Input) above(g int, r Result, total int32) int32 {
	first, second := in.totals(g, r)
	return exceeding(total, first, second)
}

// Play returns the table after a round.
func (in Input) Play(round Round) Table {
	points := make([]int32, len(in.Points))
	for g, r := range round {
		first, second := in.Game(g)
		points[first], points[second] = in.totals(g, r)
	}
	return Standings(points)
}

// BestRound returns results that give a team its best place, and that place. It
// is linear, and settles each game by trying its results, not by [Solve]'s bars.
// Where it makes no difference, the team with more points wins.
func BestRound(in Input, team int) (_ Round, place int32) {
	round, total := make(Round, in.Games()), in.Points[team]+win
	for g := range round {
		a, b := in.Game(g)
		if int(b) == team || int(a) != team && in.Points[b] > in.Points[a] {
			round[g] = SecondWins
		}
		for _, r := range [...]Result{Draw, SecondWins - round[g]} {
			if int(a) != team && int(b) != team && in.above(g, r, total) < in.above(g, round[g], total) {
				round[g] = r
			}
		}
		place += in.above(g, round[g], total)
	}
	return round, place + 1
}

// Stakes orders the games by what they mean to a team that wins: its own, then
// those whose result can change its place, which are counted, then the rest.
func Stakes(in Input, team int) (games []int32, mattering int) {
	own, total := slices.Index(in.Pairs, int32(team))/2, in.Points[team]+win
	games, rest := []int32{int32(own)}, make([]int32, 0, in.Games())
	for g := range in.Games() {
		switch drawn := in.above(g, Draw, total); {
		case g == own:
		case drawn != in.above(g, FirstWins, total) || drawn != in.above(g, SecondWins, total):
			games = append(games, int32(g))
		default:
			rest = append(rest, int32(g))
		}
	}
	return append(games, rest...), len(games) - 1
}
