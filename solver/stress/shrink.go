package stress

import (
	"context"

	"github.com/podium/podium/solver/problem"
)

// Shrink makes a failure smaller, as [Search] does with those that it finds. Of the
// options it uses Timeout, Budget and Shrunk.
func Shrink(ctx context.Context, p problem.Problem, program Program, f Failure, o Options) *Failure {
	o.setDefaults()
	s := &search{Options: o, problem: p, program: program}
	return s.shrink(ctx, &f)
}

// shrink takes steps that keep the kind of failure until none is left, or the
// budget is spent.
//
// Steps that did not work on one input are unlikely to work on the next, smaller
// one. So after a step has worked, the pass goes on from the same position. Only a
// whole pass in which nothing works shows that the input is minimal.
func (s *search) shrink(ctx context.Context, best *Failure) *Failure {
	ctx, cancel := context.WithTimeout(ctx, s.Budget)
	defer cancel()
	if best.Kind == Timeout && best.Recipe.Shape != "" {
		s.tell(best)
		best = s.narrow(ctx, best)
		if best.RightUpTo > 0 {
			return best
		}
	}
	for from := 0; ; {
		s.tell(best)
		smaller, position, err := s.step(ctx, best, from)
		switch {
		case err != nil:
			return best
		case smaller != nil:
			smaller.foundBy(best)
			best, from = smaller, position
		case from > 0:
			from = 0
		default:
			best.Minimal = true
			return best
		}
	}
}

func (s *search) tell(f *Failure) {
	if s.Shrunk != nil {
		s.Shrunk(*f)
	}
}

// step returns the first step from a position on that fails as best does.
func (s *search) step(ctx context.Context, best *Failure, from int) (smaller *Failure, position int, err error) {
	solution, err := s.problem.Solve(best.Input)
	if err != nil {
		return nil, 0, err
	}
	for build := range solution.Shrink() {
		if position >= from {
			_, f, err := s.try(ctx, build())
			if err != nil || f != nil && f.Kind == best.Kind {
				return f, position, err
			}
		}
		position++
	}
	return nil, 0, nil
}
