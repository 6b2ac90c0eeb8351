package stress

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/podium/podium/solver/problem"
)

// A test is an input, or the recipe for one.
type test struct {
	input  string
	recipe problem.Recipe
	origin string
}

func (t test) text(p problem.Problem) (string, error) {
	if t.recipe.Shape == "" {
		return t.input, nil
	}
	return p.Generate(t.recipe)
}

// plan returns the test of the run with an index. After the first inputs and the
// samples the shapes take turns, in rounds of growing size.
func (s *search) plan(index int) test {
	if index < len(s.First) {
		return test{input: s.First[index], origin: "an input that was to be tried first"}
	}
	index -= len(s.First)
	samples, shapes := s.problem.Samples, s.problem.Shapes
	if index < len(samples) {
		return test{input: samples[index].Input, origin: fmt.Sprintf("the sample %q", samples[index].Name)}
	}
	index -= len(samples)
	runs := s.Runs - len(samples)
	shape := shapes[index%len(shapes)]
	seed := rand.NewPCG(s.Seed, uint64(index)).Uint64() % 1e9 // short enough to type
	recipe := problem.Recipe{Shape: shape.Name, Seed: seed}

	// The last runs are at the contest's limit: one for each shape, or a hundredth of
	// all runs if that is more.
	atLimit := max(len(shapes), runs/100)
	growing := max(runs-atLimit, len(shapes))
	if index >= growing {
		recipe.Size = shape.Contest
	} else {
		recipe.Size = size(shape, float64(index)/float64(growing))
	}
	return test{recipe: recipe, origin: fmt.Sprintf("podium gen %s %v", s.problem.ID, recipe)}
}

// size maps progress, from 0 to 1, to a size. Most bugs show on tiny inputs,
// which are also the cheapest, so those get most of the runs.
func size(shape problem.Shape, progress float64) int {
	const tinyShare, tiny = 0.75, 14
	if progress < tinyShare {
		return min(shape.Min+int(progress/tinyShare*tiny), shape.Contest)
	}
	// From there the size grows by factors up to the contest's limit, slowly at first.
	rest := (progress - tinyShare) / (1 - tinyShare)
	from := float64(shape.Min + tiny)
	growth := math.Pow(float64(shape.Contest)/from, rest*rest)
	return min(int(from*growth), shape.Contest)
}
