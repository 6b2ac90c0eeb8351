package stress

import "context"

// narrow looks for the size from which a generated test takes too long. It sets
// RightUpTo if the program is plainly slow: just below that size it passes, but
// takes clearly longer than on a sample. Otherwise the program is stuck on
// something in the input, which shrinking can find.
func (s *search) narrow(ctx context.Context, best *Failure) *Failure {
	shape, err := s.problem.Shape(best.Recipe.Shape)
	if err != nil {
		return best
	}
	// This is a binary search. The program fails at best's size. It passes at
	// passed.size, unless that is below the shape's least.
	passed := s.passes.latest[shape.Name]
	if passed.size == 0 || passed.size >= best.Recipe.Size {
		passed = mark{size: shape.Min - 1}
	}
	for best.Recipe.Size-passed.size > max(1, best.Recipe.Size/4) {
		recipe := best.Recipe
		recipe.Size = (passed.size + recipe.Size) / 2
		input, err := s.problem.Generate(recipe)
		if err != nil {
			break
		}
		outcome, f, err := s.try(ctx, input)
		if err != nil || f != nil && f.Kind != Timeout {
			break
		}
		if f == nil {
			passed = mark{size: recipe.Size, took: outcome.Time}
			continue
		}
		f.foundBy(best)
		f.Recipe = recipe
		best = f
	}
	// "Clearly longer" means longer by more than a twentieth of the failed run's time.
	const fairPart = 20
	sample := s.passes.latest[""]
	if passed.took-sample.took > max(best.Time, best.waited)/fairPart {
		best.RightUpTo = passed.size
	}
	return best
}
