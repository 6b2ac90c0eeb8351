package twoofthree

import (
	"github.com/podium/podium/solver/internal/random"
	"github.com/podium/podium/solver/problem"
)

// A caseFunc makes one case of n elements.
type caseFunc func(r *random.Source, n int) []int32

// generators must never change what a shape gives. Add a new shape instead.
func generators() []problem.Generator[Input] {
	// A test of size n has n cases, up to 100. The first has n elements, and the
	// others that many or fewer.
	shape := func(name string, least int, catches string, values caseFunc) problem.Generator[Input] {
		return random.Generator(
			problem.Shape{
				Name: name, Catches: catches,
				Min: least, Default: 8, Contest: maxLength, Max: problem.MaxCount,
			},
			func(r *random.Source, n int) Input {
				return cases(min(n, maxLength), n, func(i int) []int32 {
					if i == 0 {
						return values(r, n)
					}
					return values(r, r.Pick(n, r.Between(least, n)))
				})
			})
	}
	return []problem.Generator[Input]{
		shape("random", 1, "Random elements. Finds mistakes in the main idea.",
			func(r *random.Source, n int) []int32 {
				return r.Numbers(n, minValue, min(r.Pick(n, 2*n, maxValue), maxValue))
			}),
		shape("ties", 1, "A few values, each many times. Finds programs that make all three conditions hold.",
			func(r *random.Source, n int) []int32 { return r.Numbers(n, minValue, r.Between(2, 4)) }),
		shape("equal", 1, "All elements are equal. Finds programs that think one repeated value is enough.",
			func(r *random.Source, n int) []int32 { return r.Picks(n, r.Between(minValue, maxValue)) }),
		shape("extremes", 1, "The lowest and highest values. Finds arrays of counters that are too short.",
			func(r *random.Source, n int) []int32 { return r.Picks(n, minValue, minValue+1, maxValue-1, maxValue) }),
		shape("just-solvable", 4, "Exactly two pairs of equal elements. Finds programs that print -1 too often.", justSolvable),
		shape("just-unsolvable", 1, "At most one value repeats. Finds programs that forget to print -1.", justUnsolvable),
		random.Generator(
			problem.Shape{
				Name: "many-cases", Catches: "Many short cases; the size says how many. Finds counters that are not cleared.",
				Min: 1, Default: 20, Contest: maxCases, Max: problem.MaxCount,
			},
			func(r *random.Source, t int) Input {
				return cases(t, 1, func(int) []int32 { return r.Numbers(r.Between(1, 6), minValue, 4) })
			}),
		random.Generator(
			problem.Shape{
				Name: "largest", Catches: "Up to 500 long cases. Finds slow code and arrays that are too short.",
				Min: 1, Default: maxLength, Contest: maxLength, Max: problem.MaxCount,
			},
			func(r *random.Source, n int) Input {
				return cases(maxCases, n, func(int) []int32 { return r.Numbers(n, minValue, maxValue) })
			}),
	}
}

// cases makes t cases, or fewer if t times n would be past a million.
func cases(t, n int, values func(i int) []int32) Input {
	in := Input{make([][]int32, min(t, problem.MaxCount/n))}
	for i := range in.Cases {
		in.Cases[i] = values(i)
	}
	return in
}

func distinct(r *random.Source, n int) []int32 { return r.Permutation(max(n, maxValue), minValue)[:n] }

func justSolvable(r *random.Source, n int) []int32 {
	values := distinct(r, n)
	values[2], values[3] = values[0], values[1]
	return r.Shuffle(values)
}

func justUnsolvable(r *random.Source, n int) []int32 {
	values := distinct(r, n)
	for i := range min(r.Between(1, 5), n) {
		values[i] = values[0]
	}
	return r.Shuffle(values)
}
