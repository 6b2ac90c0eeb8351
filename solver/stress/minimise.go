package stress

import (
	"cmp"
	"context"

	"github.com/podium/podium/solver/problem"
)

// Shrink makes a failure smaller, as [Search] does with those that it finds. Of the
// options it uses Timeout, Budget and Shrunk.
func Shrink(ctx context.Context, p problem.Problem, program Program, f Failure, o Options) *Failure {
	o.Timeout = cmp.Or(o.Timeout, DefaultTimeout)
	o.Budget = cmp.Or(o.Budget, DefaultBudget)
	s := &search{Options: o, problem: p, program: program}
	return s.shrink(ctx, &f)
}
