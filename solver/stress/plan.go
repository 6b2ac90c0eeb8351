package stress

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/podium/podium/solver/problem"
)

// plan returns the input of the run with an index, and where it comes from.
// After the samples the shapes take turns, in rounds of growing size.
func (s *search) plan(index int) (input, origin string, err error) {
	samples, shapes := s.problem.Samples, s.problem.Shapes
	if index < len(samples) {
		return samples[index].Input, fmt.Sprintf("the sample %q", samples[index].Name), nil
	}
	index -= len(samples)
	runs := s.Runs - len(samples)
	shape := shapes[index%len(shapes)]
	recipe := problem.Recipe{Shape: shape.Name, Seed: rand.NewPCG(s.Seed, uint64(index)).Uint64() % 1e9}

	// The last round is at the contest's limit, and so is one in a hundred of all.
	if atLimit := max(len(shapes), runs/100); index >= max(runs-atLimit, len(shapes)) {
		recipe.Size = shape.Contest
	} else {
		recipe.Size = size(shape, float64(index)/float64(max(runs-atLimit, len(shapes))))
	}
	input, err = s.problem.Generate(recipe)
	return input, fmt.Sprintf("podium gen %s %v", s.problem.ID, recipe), err
}

// size maps progress, from 0 to 1, to a size. Most bugs show on tiny inputs,
// which are also the cheapest, so those get most of the runs.
func size(shape problem.Shape, progress float64) int {
	const tinyShare, tiny = 0.75, 14
	if progress < tinyShare {
		return min(shape.Min+int(progress/tinyShare*tiny), shape.Contest)
	}
	rest, from := (progress-tinyShare)/(1-tinyShare), float64(shape.Min+tiny)
	return min(int(from*math.Pow(float64(shape.Contest)/from, rest*rest)), shape.Contest)
}
