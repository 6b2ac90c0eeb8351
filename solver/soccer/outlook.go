package soccer

// A team does best by winning, and the games do not affect one another. So each
// game has a fewest number of teams that it can leave above the winning team. A
// round gives the team its best place exactly when every game keeps to that number.
// A draw or a defeat is enough if every game can still keep to it, though fewer of
// their results may then work.

import "slices"

// An Outlook is what the last round holds for one team.
type Outlook struct {
	Team, Game  int // the team and its own game
	Best, Worst int

	// enough holds every result of its own game with which the best place can still
	// be reached, from the win down.
	enough []Result
}

// A need is a game whose result matters, with every result that works.
type need struct {
	game    int
	results []Result
}

// OutlookOf returns the outlook of a team, in linear time.
func OutlookOf(in Input, team int) Outlook {
	o := Outlook{Team: team, Game: in.gameOf(team)}
	own := o.winToDefeat(in)
	o.Best, o.Worst = 1, 1
	for g := range in.Games() {
		ifWon, ifLost := o.above(in, g, own[0]), o.above(in, g, own[2])
		o.Best += int(slices.Min(ifWon[:]))
		o.Worst += int(slices.Max(ifLost[:]))
	}
	for _, result := range own {
		if _, possible := o.needs(in, result); possible {
			o.enough = append(o.enough, result)
		}
	}
	return o
}

func (in Input) gameOf(team int) int { return slices.Index(in.Pairs, int32(team)) / 2 }

// winToDefeat returns the results of the team's own game, from its win down.
func (o Outlook) winToDefeat(in Input) [3]Result {
	if first, _ := in.Game(o.Game); int(first) == o.Team {
		return [3]Result{FirstWins, Draw, SecondWins}
	}
	return [3]Result{SecondWins, Draw, FirstWins}
}

// above counts, for each result of game g, how many of its teams end above the
// team if its own game ends in own. For the own game all three counts are that of own.
func (o Outlook) above(in Input, g int, own Result) [3]int32 {
	gain, otherGain := own.gains()
	if first, _ := in.Game(o.Game); int(first) != o.Team {
		gain = otherGain
	}
	first, second := in.Game(g)
	counts := above(in.Points[first], in.Points[second], in.Points[o.Team]+gain)
	if g == o.Game {
		return [3]int32{counts[own], counts[own], counts[own]}
	}
	return counts
}

// needs returns what the team needs for its best place if its own game ends in
// own, and whether that can happen at all.
func (o Outlook) needs(in Input, own Result) (needs []need, possible bool) {
	won := o.winToDefeat(in)[0]
	for g := range in.Games() {
		ifWon := o.above(in, g, won)
		fewest := slices.Min(ifWon[:])
		var results []Result
		for result, count := range o.above(in, g, own) {
			if count == fewest {
				results = append(results, Result(result))
			}
		}
		switch len(results) {
		case 0:
			return nil, false
		case 1, 2:
			needs = append(needs, need{game: g, results: results})
		}
	}
	return needs, true
}
