package stress

import (
	"slices"
	"sync"
	"time"

	"github.com/podium/podium/solver/problem"
)

// A Tally sums up the runs that have passed.
type Tally struct {
	Runs    int
	Largest int           // size of a generated test
	Slowest time.Duration // as the program's outcomes give it
	Memory  int64         // the highest peak, in bytes
}

// passes is what the workers of a search have seen pass.
type passes struct {
	sync.Mutex
	Tally
	start   time.Time
	atLimit []string        // the shapes that have passed at the contest's largest size
	latest  map[string]mark // by shape, with the samples under ""
}

// A mark is a size that has passed, and the time that it took.
type mark struct {
	size int
	took time.Duration
}

func (s *search) pass(r problem.Recipe, o Outcome) {
	if s.Passed != nil {
		s.Passed()
	}
	p := &s.passes
	p.Lock()
	defer p.Unlock()
	p.Runs++
	p.latest[r.Shape] = mark{size: r.Size, took: o.Time}
	p.Largest = max(p.Largest, r.Size)
	p.Slowest = max(p.Slowest, o.Time)
	p.Memory = max(p.Memory, o.Memory)
	if s.isAtLimit(r) && !slices.Contains(p.atLimit, r.Shape) {
		p.atLimit = append(p.atLimit, r.Shape)
	}
	if s.Progress != nil {
		s.Progress(p.Tally)
	}
}

func (s *search) isAtLimit(r problem.Recipe) bool {
	shape, err := s.problem.Shape(r.Shape)
	return err == nil && r.Size == shape.Contest
}

// skips reports whether a search in a hurry leaves a test out. It keeps those that
// are half as large again as any so far, and each shape's first at the limit.
func (s *search) skips(r problem.Recipe) bool {
	p := &s.passes
	if s.Hurry <= 0 || r.Shape == "" || time.Since(p.start) < s.Hurry {
		return false
	}
	p.Lock()
	defer p.Unlock()
	if s.isAtLimit(r) {
		return slices.Contains(p.atLimit, r.Shape)
	}
	return 2*r.Size < 3*p.Largest
}
