package awards

import "github.com/podium/podium/solver/internal/shrink"

// smaller drops students, then lowers scores.
func smaller(in Input) shrink.Steps[Input] {
	steps := shrink.Chain(shrink.Remove(in.Scores, minStudents), shrink.Lower(in.Scores, minScore))
	return shrink.Map(steps, func(scores []int32) Input { return Input{scores} })
}
