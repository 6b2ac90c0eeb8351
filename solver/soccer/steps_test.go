package soccer

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/podium/podium/solver/internal/suite"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

func byNumber(team int) words.Message { return teamName(problem.Labels{}, team) }

func TestStepsEndInAnAcceptedAnswer(t *testing.T) {
	suite.Property(t, func(t *rapid.T) {
		in := closeScores(12)(t)
		team := rapid.IntRange(0, len(in.Points)-1).Draw(t, "team")
		steps := Steps(in, team, byNumber)
		last := steps[len(steps)-1]
		counted := slices.Clone(last.Answer)
		counted[team] = last.Place
		if verdict := Check(in, Solve(in), counted); verdict.Status != problem.Accepted || len(steps) > 20 {
			t.Fatalf("%d steps for team %d end in %v, for\n%v", len(steps), team, verdict, in)
		}
		for _, step := range steps {
			if strings.Count(sortingPython, step.Code) != 1 || strings.Contains(step.Said.String(), "%!") {
				t.Fatalf("%q is not one line of the reference, or %q is broken", step.Code, step.Said)
			}
			// Once a game is settled, its values show as many teams above as the answer has.
			higher, settled := int32(step.RestAbove), true
			for _, game := range step.Games {
				higher += exceeding(step.Total, game.Values[0], game.Values[1])
				settled = settled && game.Stage != Waiting
			}
			if settled && 1+higher != last.Place {
				t.Fatalf("%+v shows %d teams above, but the place is %d, for\n%v", step, higher, last.Place, in)
			}
		}
	})
}

func TestAHintIsTheSameWhateverTheAnswer(t *testing.T) {
	theirs, hints := Answer{2, 2, 2, 2}, map[string]bool{}
	for _, points := range [][]int32{{9, 0, 0, 0}, {0, 9, 9, 0}, {0, 9, 9, 9}} { // team 0 can be 1st, 3rd and 4th
		in := Input{Points: points, Pairs: teams(2)}
		hints[Check(in, Solve(in), theirs).Hint.String()] = true
	}
	if want := "your output says 2 for team 0, but that is not its best place"; len(hints) != 1 || !hints[want] {
		t.Errorf("got %v, want only %q", hints, want)
	}
}

func ExampleSteps() {
	in := Input{Points: []int32{30, 20, 32, 32, 33, 32}, Pairs: []int32{0, 1, 2, 3, 4, 5}}
	for _, step := range Steps(in, 0, func(team int) words.Message { return words.Say("team %d", team) }) {
		fmt.Println(step.Said)
	}
	// Output:
	// we look for the best place of team 0, starting from the points before the round
	// a win is always best, so team 0 beats team 1 and ends with 33 points
	// only a draw keeps both team 2 and team 3 from passing 33 points
	// every result of this game leaves a team above 33 points, but if team 4 beats team 5, it is only one
	// this game becomes the numbers 20 and 30: the weaker team can lose and stay at 20, or win without passing 30
	// this game becomes the numbers 32 and 33: the teams are less than 3 points apart, so one of them must reach 33
	// this game becomes the numbers 32 and 34: the teams are less than 3 points apart, so one of them must reach 34
	// 1 number is above 33, and each such number means one team that must finish higher
	// so team 0 can finish 2nd, and no higher
	// the numbers are the same for every team, so we sort them once and count again for each team
}
