package stress

import (
	"context"
	"time"
)

// narrow looks for the size from which a generated test takes too long. It sets
// RightUpTo if the program is plainly slow: just below that size it passes, but
// needs a fair part of the time. Otherwise the program is stuck on something in
// the input, which shrinking can find.
func (s *search) narrow(ctx context.Context, best *Failure) *Failure {
	shape, err := s.problem.Shape(best.Recipe.Shape)
	if err != nil {
		return best
	}
	// Throughout, the size passed has passed or is below the shape's least, and
	// best has failed.
	passed, took := shape.Min-1, time.Duration(0)
	for best.Recipe.Size-passed > max(1, best.Recipe.Size/4) {
		recipe := best.Recipe
		recipe.Size = (passed + recipe.Size) / 2
		input, err := s.problem.Generate(recipe)
		if err != nil {
			break
		}
		outcome, f, err := s.try(ctx, input)
		if err != nil || f != nil && f.Kind != Timeout {
			break
		}
		if f == nil {
			passed, took = recipe.Size, outcome.Time
			continue
		}
		f.Run, f.Origin, f.OriginalSize, f.Recipe = best.Run, best.Origin, best.OriginalSize, recipe
		best = f
	}
	const fairPart = 20
	if took > 0 && took >= best.Time/fairPart {
		best.RightUpTo = passed
	}
	return best
}
