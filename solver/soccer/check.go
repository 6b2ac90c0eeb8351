package soccer

import (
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
		return problem.Malformed.Say(words.Say("expected %s places, found %s", words.Number(len(in.Points)), words.Number(len(theirs))))
	}
	var wrong []int
	for team, place := range theirs {
		if place != ours[team] {
			wrong = append(wrong, team)
		}
	}
	if wrong == nil {
		return problem.Accepted.Say(words.Say("all %s places are right", words.Number(len(ours))))
	}

	team := wrong[0]
	name := teamName(labels, team)
	claimed, best := int(theirs[team]), int(ours[team])
	if _, played := BestRound(in, team); int(played) != best {
		return problem.OurFailure.Say(words.Say("%s can reach place %d, not %d, so Podium is wrong", name, played, best))
	}
	count, all := words.Number(len(wrong)), words.Number(len(ours))
	var said words.Message
	switch {
	case claimed < 1:
		said = words.Say("places start at 1, but your output says %d for %s (wrong: %s of %s places)", claimed, name, count, all)
	case claimed < best:
		said = words.Say("%s cannot finish higher than %s, even with a win and %d points, but your output says %s (wrong: %s of %s places)",
			name, words.Place(best), in.Points[team]+win, words.Place(claimed), count, all)
	default:
		said = words.Say("%s can finish %s, but your output says %s (wrong: %s of %s places)",
			name, words.Place(best), words.Place(claimed), count, all)
	}
	verdict := problem.WrongAnswer.Say(said).Blame(wrong...)
	// The hint does not say "too high" or "too low", which would often give the place away.
	verdict.Hint = words.Say("your output says %d for %s, but that is not its best place", claimed, name)
	return verdict
}

// teamName is what a verdict calls a team.
func teamName(labels problem.Labels, team int) words.Message {
	if labels.Named() {
		return words.Say("“%s”", labels.Name(team))
	}
	return words.Say("team %d", team)
}
