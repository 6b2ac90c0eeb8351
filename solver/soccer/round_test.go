package soccer

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/podium/podium/solver/internal/suite"
)

func TestWorst(t *testing.T) {
	check := func(t rapid.TB, in Input) {
		if _, want := allRounds(in); !slices.Equal(Worst(in), want) {
			t.Fatalf("got %v, want %v, for\n%v", Worst(in), want, in)
		}
	}
	for in := range inputsUpTo(3, 0, 1, 2, 4, 5) {
		check(t, in)
	}
	suite.Property(t, func(t *rapid.T) { check(t, closeScores(5)(t)) })
}

// replay plays a round by the oracle's rules.
func replay(in Input, round Round) []int32 {
	var results []int32
	for _, r := range round {
		results = append(results, int32(r))
	}
	return placesAfter(in, results)
}

func TestTheBestRoundGivesTheAnswer(t *testing.T) {
	suite.Property(t, func(t *rapid.T) {
		in := closeScores(8)(t)
		for team, best := range Solve(in) {
			round, place := BestRound(in, team)
			places := replay(in, round)
			if place != best || places[team] != best {
				t.Fatalf("team %d gets place %d and %v from %v, want %d, in\n%v", team, place, places, round, best, in)
			}
			table := in.Play(round)
			for row, other := range table.Teams {
				if table.Row(int(other)) != row || table.Place(int(other)) != places[other] {
					t.Fatalf("team %d is misplaced in %v after %v, in\n%v", other, table, round, in)
				}
			}
		}
	})
}

func TestAGameMattersIfItsResultCanCostAPlace(t *testing.T) {
	suite.Property(t, func(t *rapid.T) {
		in := closeScores(6)(t)
		team := rapid.IntRange(0, len(in.Points)-1).Draw(t, "team")
		round, best := BestRound(in, team)
		games, mattering := Stakes(in, team)
		if first, second := in.Game(int(games[0])); int(first) != team && int(second) != team || len(games) != in.Games() {
			t.Fatalf("games %v for team %d in\n%v", games, team, in)
		}
		for i, g := range games[1:] {
			matters := slices.ContainsFunc(Round{FirstWins, Draw, SecondWins}, func(r Result) bool {
				return replay(in, slices.Replace(slices.Clone(round), int(g), int(g)+1, r))[team] != best
			})
			if matters != (i < mattering) {
				t.Fatalf("game %d matters to team %d: %t, in\n%v", g, team, matters, in)
			}
		}
	})
}
