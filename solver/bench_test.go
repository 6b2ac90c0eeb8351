package solver_test

import (
	"testing"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
)

// BenchmarkSolve is for profiling; "make bench" measures the targets.
func BenchmarkSolve(b *testing.B) {
	for _, p := range solver.Problems() {
		text, err := p.Generate(problem.Recipe{Shape: "largest", Size: 100_000})
		if err != nil {
			b.Fatal(err)
		}
		b.Run(p.ID, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				solution, err := p.Solve(text)
				if err != nil || solution.Output() == "" {
					b.Fatal(err)
				}
			}
		})
	}
}
