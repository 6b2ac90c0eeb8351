package soccer

import (
	"slices"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// mostShown is how many games the steps take one by one. They sum up the rest.
const mostShown = 6

// A Stage is how far the steps have come with a game.
type Stage uint8

// The stages, in order.
const (
	Waiting  Stage = iota // the values are the points before the round
	Settled               // the values are the points after the best result
	Numbered              // the values are the game's two numbers
)

// A StepGame is a game as a step shows it.
type StepGame struct {
	Teams, Values [2]int32 // the team with fewer points comes first
	Stage         Stage
}

// A Step is one move of the search for a team's best place.
type Step struct {
	problem.Step

	Team  int
	Total int32 // the team's points: before the round in the first step, then with its win

	Games   []StepGame // the team's own, then those that matter most
	Current int        // an index of Games, its length for the rest, or -1

	// Rest counts the games that are not in Games, and RestAbove the teams that they
	// leave above Total, which is known once RestStage is not Waiting.
	Rest, RestAbove int
	RestStage       Stage

	Counted bool   // whether the numbers above Total have been counted
	Place   int32  // or 0 until it is known
	Answer  Answer // in the last step
}

// A walk collects steps. Each is a copy of the state at hand.
type walk struct {
	Step

	name  func(team int) words.Message
	steps []Step
}

func (w *walk) take(current int, code string, said words.Message) {
	w.Current = current
	w.Code = code
	w.Said = said
	w.steps = append(w.steps, w.Step)
	w.Games = slices.Clone(w.Games)
}

// Steps shows how a team's best place is found, in at most 20 steps and linear
// time. The sentences call a team what name returns.
func Steps(in Input, team int, name func(team int) words.Message) []Step {
	w := &walk{name: name}
	w.Team = team
	w.Total = in.Points[team]
	games, _ := Stakes(in, team)
	for i, g := range games {
		low, high := in.Game(int(g))
		if in.Points[low] > in.Points[high] {
			low, high = high, low
		}
		if i < mostShown {
			w.Games = append(w.Games, StepGame{
				Teams:  [2]int32{low, high},
				Values: [2]int32{in.Points[low], in.Points[high]},
			})
			continue
		}
		a, b := barsOf(in.Points[low], in.Points[high])
		w.Rest++
		w.RestAbove += int(exceeding(w.Total+win, a, b))
	}

	w.take(-1, "for before in", words.Say("we look for the best place of %s, starting from the points before the round", name(team)))
	w.settle()
	w.number(in)
	w.count(Solve(in))
	return w.steps
}

// settle lets the team win, and gives each other game its best result.
func (w *walk) settle() {
	own := &w.Games[0]
	side := slices.Index(own.Teams[:], int32(w.Team))
	w.Total += win
	own.Values[side] = w.Total
	own.Stage = Settled
	w.take(0, "total = before + 3",
		words.Say("a win is always best, so %s beats %s and ends with %d points",
			w.name(w.Team), w.name(int(own.Teams[1-side])), w.Total))

	const code = "for a, b in zip"
	for i := 1; i < len(w.Games); i++ {
		w.take(i, code, w.settleGame(&w.Games[i]))
	}
	if w.Rest > 0 {
		w.RestStage = Settled
		w.take(len(w.Games), code, words.Plural(w.Rest,
			"we choose the result of %s more game in the same way",
			"we choose the results of %s more games in the same way, one at a time"))
	}
}

func (w *walk) settleGame(game *StepGame) words.Message {
	counts := above(game.Values[0], game.Values[1], w.Total)
	best := SecondWins
	for _, result := range [...]Result{FirstWins, Draw} {
		if counts[result] < counts[best] {
			best = result
		}
	}
	gainLow, gainHigh := best.gains()
	game.Values[0] += gainLow
	game.Values[1] += gainHigh
	game.Stage = Settled

	low, high := w.name(int(game.Teams[0])), w.name(int(game.Teams[1]))
	switch {
	case counts[best] == 2:
		return words.Say("both %s and %s end above %d points, with any result", low, high, w.Total)
	case counts[best] == 1:
		return words.Say("every result of this game leaves a team above %d points, but if %s beats %s, it is only one", w.Total, high, low)
	case best == Draw:
		return words.Say("only a draw keeps both %s and %s from passing %d points", low, high, w.Total)
	case best == FirstWins:
		return words.Say("if %s beats %s, neither of them passes %d points", low, high, w.Total)
	}
	return words.Say("if %s beats %s, neither of them passes %d points", high, low, w.Total)
}

// number turns each game into its two bars; see [Solve].
func (w *walk) number(in Input) {
	const code = "numbers += [low, high]"
	for i := range w.Games {
		game := &w.Games[i]
		low, high := in.Points[game.Teams[0]], in.Points[game.Teams[1]]
		_, bar := barsOf(low, high)
		game.Values = [2]int32{low, bar}
		game.Stage = Numbered
		if bar == high {
			w.take(i, code, words.Say(
				"this game becomes the numbers %d and %d: the weaker team can lose and stay at %[1]d, or win without passing %[2]d", low, bar))
		} else {
			w.take(i, "high += 1", words.Say(
				"this game becomes the numbers %d and %d: the teams are less than 3 points apart, so one of them must reach %[2]d", low, bar))
		}
	}
	if w.Rest > 0 {
		w.RestStage = Numbered
		w.take(len(w.Games), code, words.Say("every other game also becomes two numbers"))
	}
}

func (w *walk) count(answer Answer) {
	higher := int32(w.RestAbove)
	for _, game := range w.Games {
		higher += exceeding(w.Total, game.Values[0], game.Values[1])
	}
	w.Counted = true
	w.take(-1, "above = len(numbers)", words.Plural(int(higher),
		"%s number is above %d, and each such number means one team that must finish higher",
		"%s numbers are above %d, and each such number means one team that must finish higher", w.Total))
	w.Place = 1 + higher
	w.take(-1, "= 1 + above", words.Say("so %s can finish %s, and no higher", w.name(w.Team), words.Place(int(w.Place))))
	w.Answer = answer
	w.take(-1, "print(", words.Say("the numbers are the same for every team, so we sort them once and count again for each team"))
}
