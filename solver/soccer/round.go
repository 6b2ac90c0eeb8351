package soccer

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

// gains returns the points that r gives the two teams.
func (r Result) gains() (first, second int32) {
	gains := [...]int32{FirstWins: win, Draw: draw, SecondWins: 0}
	return gains[r], gains[r.reversed()]
}

// reversed returns r with the winner and the loser swapped.
func (r Result) reversed() Result { return SecondWins - r }

// above counts, for each result of a game between teams on a and b points, how
// many of the two end above a total.
func above(a, b, total int32) [3]int32 {
	return [3]int32{exceeding(total, a+win, b), exceeding(total, a+draw, b+draw), exceeding(total, a, b+win)}
}

// Play returns the table after a round.
func (in Input) Play(round Round) Table {
	points := make([]int32, len(in.Points))
	for g, r := range round {
		first, second := in.Game(g)
		a, b := r.gains()
		points[first], points[second] = in.Points[first]+a, in.Points[second]+b
	}
	return Standings(points)
}

// BestRound returns results that give a team its best place, and that place. It
// is linear, and settles each game by trying its results, not by [Solve]'s bars.
// Where it makes no difference, the team with more points wins.
func BestRound(in Input, team int) (_ Round, place int32) {
	round := make(Round, in.Games())
	total := in.Points[team] + win
	for g := range round {
		first, second := in.Game(g)
		a, b := in.Points[first], in.Points[second]
		counts := above(a, b, total)
		best := FirstWins
		if int(second) == team || int(first) != team && b > a {
			best = SecondWins
		}
		if int(first) != team && int(second) != team {
			for _, r := range [...]Result{Draw, best.reversed()} {
				if counts[r] < counts[best] {
					best = r
				}
			}
		}
		round[g] = best
		place += counts[best]
	}
	return round, place + 1
}

// Stakes orders the games by what they mean to a team that wins: its own, then
// those whose result can change its place, then the rest. mattering is the number
// of games in the middle group.
func Stakes(in Input, team int) (games []int32, mattering int) {
	total := in.Points[team] + win
	games = make([]int32, 1, in.Games()) // the first is for the team's own game
	rest := make([]int32, 0, in.Games())
	for g := range in.Games() {
		first, second := in.Game(g)
		switch counts := above(in.Points[first], in.Points[second], total); {
		case int(first) == team || int(second) == team:
			games[0] = int32(g)
		case counts[Draw] != counts[FirstWins] || counts[Draw] != counts[SecondWins]:
			games = append(games, int32(g))
		default:
			rest = append(rest, int32(g))
		}
	}
	return append(games, rest...), len(games) - 1
}
