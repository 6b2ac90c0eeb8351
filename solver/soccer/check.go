package soccer

import (
	"fmt"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// Check compares theirs with ours, in linear time. Before it blames theirs, it
// plays the round for the first team on which they differ.
func Check(in Input, ours, theirs Answer) problem.Verdict {
	return check(in, ours, theirs, problem.Labels{})
}

func check(in Input, ours, theirs Answer, labels problem.Labels) problem.Verdict {
	if len(theirs) != len(in.Points) {
		return problem.Malformed.Verdict("expected %s, found %d", words.Count(len(in.Points), "place"), len(theirs))
	}
	var wrong []int
	for team, place := range theirs {
		if place != ours[team] {
			wrong = append(wrong, team)
		}
	}
	if wrong == nil {
		return problem.Accepted.Verdict("all %s are right", words.Count(len(ours), "place"))
	}

	team := wrong[0]
	claimed, best, total := theirs[team], ours[team], in.Points[team]+win
	if _, played := BestRound(in, team); played != best {
		return problem.OurFailure.Verdict("%s can reach place %d, not %d, so Podium is wrong", teamName(labels, team), played, best)
	}
	why := fmt.Sprintf("too bad: it can reach place %d by winning, on %d points", best, total)
	switch {
	case claimed < 1:
		why = fmt.Sprintf("too good: places start at 1, and its best is %d", best)
	case claimed < best:
		why = fmt.Sprintf("too good: its best is %d, because even a win, on %d points, leaves %s above it",
			best, total, words.Count(best-1, "team"))
	}
	return problem.WrongAnswer.Verdict("place %d for %s is %s (wrong: %s of %s)",
		claimed, teamName(labels, team), why, words.Number(len(wrong)), words.Count(len(ours), "place")).Blame(wrong...)
}

// teamName is what a verdict calls a team.
func teamName(labels problem.Labels, team int) words.Message {
	if labels.Named() {
		return words.Say("“%s”", labels.Name(team))
	}
	return words.Say("team %d", team)
}
