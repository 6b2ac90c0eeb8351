package judge

import (
	"fmt"
	"slices"

	"github.com/podium/podium/solver/problem"
)

// A Test is one of a problem's fixed tests.
type Test struct {
	Subtask int            // the index of the smallest subtask that holds it
	Recipe  problem.Recipe // if it is generated

	input  string
	origin string
}

// Input returns the text of a test of p.
func (t Test) Input(p problem.Problem) (string, error) {
	if t.Recipe.Shape == "" {
		return t.input, nil
	}
	return p.Generate(t.Recipe)
}

// Tests returns the fixed tests of a problem, subtask by subtask. docs/scoring.md
// describes them. They are the same on every platform.
func Tests(p problem.Problem) []Test {
	var all []Test
	for _, sample := range p.Samples {
		all = append(all, written(p, sample.Input, fmt.Sprintf("the sample %q", sample.Name)))
	}
	for _, m := range p.Guide.Mistakes {
		all = append(all, written(p, m.Input, "a test for a usual mistake"))
	}
	for _, size := range sizes(p) {
		for _, shape := range p.Shapes {
			for seed := range copies(shape, size) {
				r := problem.Recipe{Shape: shape.Name, Size: size, Seed: uint64(seed + 1)}
				origin := fmt.Sprintf("podium gen %s %v", p.ID, r)
				all = append(all, Test{Subtask: subtaskOf(p, size), Recipe: r, origin: origin})
			}
		}
	}

	var ordered []Test
	for subtask := range p.Subtasks {
		for _, t := range all {
			if t.Subtask == subtask {
				ordered = append(ordered, t)
			}
		}
	}
	return ordered
}

// written makes a test of an input. If that cannot be read, running it says so.
func written(p problem.Problem, input, origin string) Test {
	t := Test{input: input, origin: origin}
	if solution, err := p.Solve(input); err == nil {
		t.Subtask = subtaskOf(p, solution.Size())
	}
	return t
}

func subtaskOf(p problem.Problem, size int) int {
	index := 0
	for index < len(p.Subtasks)-1 && size > p.Subtasks[index].MaxSize {
		index++
	}
	return index
}

// sizes returns, in rising order, a fixed ladder and the limit of every shape.
func sizes(p problem.Problem) []int {
	all := []int{1, 2, 4, 7, 12, 40, 200, 700}
	for _, shape := range p.Shapes {
		all = append(all, shape.Contest)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// copies returns how many tests a shape has at a size. Small tests are cheap, and
// each shows less, so there are more of them.
func copies(shape problem.Shape, size int) int {
	madeForOneSize := shape.Max == shape.Contest
	switch {
	case size < shape.Min || size > shape.Contest || madeForOneSize && size != shape.Contest:
		return 0
	case size == 2:
		return 8
	case size <= 12:
		return 3
	case size <= 2000:
		return 2
	}
	return 1
}
