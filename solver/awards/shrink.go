package awards

import (
	"iter"

	"github.com/podium/podium/solver/internal/shrink"
)

// Shrink yields the steps that make in smaller, each as text.
func (in Input) Shrink() iter.Seq[func() string] { return shrink.Map(in.smaller(), Input.String) }

// smaller drops students, then lowers scores.
func (in Input) smaller() shrink.Steps[Input] {
	steps := shrink.Chain(shrink.Remove(in.Scores, minStudents), shrink.Lower(in.Scores, minScore))
	return shrink.Map(steps, func(scores []int32) Input { return Input{scores} })
}
