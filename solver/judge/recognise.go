package judge

import (
	"context"
	"slices"
	"time"

	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/stress"
)

const (
	largestProbe  = 400 // bytes; explaining an output can take cubic time
	probingBudget = 20 * time.Second
)

// Recognise names the usual mistake behind a shrunk wrong answer, if there is one.
// It runs the program on some dozens of small inputs. A mistake is named only if it
// alone explains every output, and the program is wrong on more than one input.
func Recognise(ctx context.Context, p problem.Problem, program stress.Program, f *stress.Failure) (problem.Mistake, bool) {
	if f == nil || f.Kind != stress.WrongAnswer || len(f.Input) > largestProbe {
		return problem.Mistake{}, false
	}
	ctx, cancel := context.WithTimeout(ctx, probingBudget)
	defer cancel()

	suspects := slices.Clone(p.Guide.Mistakes)
	wrong := 0
	for _, input := range probes(p, f.Input) {
		solution, err := p.Solve(input)
		if err != nil {
			return problem.Mistake{}, false
		}
		outcome, err := program(ctx, input)
		suspects = slices.DeleteFunc(suspects, func(m problem.Mistake) bool { return !solution.Explains(m, outcome.Output) })
		if err != nil || len(suspects) == 0 {
			return problem.Mistake{}, false
		}
		if solution.Check(outcome.Output, problem.Strict).Status != problem.Accepted {
			wrong++
		}
	}
	if len(suspects) > 1 || wrong < 2 {
		return problem.Mistake{}, false
	}
	return suspects[0], true
}

// probes returns different small inputs: the failing one, one for each usual
// mistake, and some of every shape.
func probes(p problem.Problem, failing string) []string {
	inputs := []string{failing}
	add := func(input string) {
		if len(input) <= largestProbe && !slices.Contains(inputs, input) {
			inputs = append(inputs, input)
		}
	}
	for _, m := range p.Guide.Mistakes {
		add(m.Input)
	}
	for _, shape := range p.Shapes {
		for _, size := range []int{4, 5, 6, 8, 11, 14} {
			recipe := problem.Recipe{Shape: shape.Name, Size: size, Seed: uint64(size)}
			if input, err := p.Generate(recipe); err == nil {
				add(input)
			}
		}
	}
	return inputs
}
