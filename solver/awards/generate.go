package awards

import (
	"github.com/podium/podium/solver/internal/random"
	"github.com/podium/podium/solver/problem"
)

// generators must never change what a shape gives. Add a new shape instead.
func generators() []problem.Generator[Input] {
	shape := func(name string, size int, catches string, scores func(*random.Source, int) []int32) problem.Generator[Input] {
		return random.Generator(
			problem.Shape{
				Name: name, Catches: catches,
				Min: minStudents, Default: size, Contest: maxStudents, Max: problem.MaxCount,
			},
			func(r *random.Source, n int) Input { return Input{scores(r, n)} })
	}
	return []problem.Generator[Input]{
		shape("random", 14, "Any scores. Finds mistakes in the main idea.", anyScores),
		shape("ties", 14, "A few scores, many times each. Finds programs that always keep equal scores together.",
			func(r *random.Source, n int) []int32 { return r.Numbers(n, minScore, r.Between(2, 5)) }),
		shape("equal", 9, "Everyone has the same score, so only gap 3 can be more than 0.",
			func(r *random.Source, n int) []int32 { return r.Picks(n, r.Between(minScore, maxScore)) }),
		shape("extremes", 9, "Very low and very high scores. Finds overflow, and arrays that are too short.",
			func(r *random.Source, n int) []int32 { return r.Picks(n, minScore, minScore+1, maxScore-1, maxScore) }),
		shape("tied-gaps", 14, "Many equal gaps. Finds programs that try only one of the best cuts.",
			func(r *random.Source, n int) []int32 { return climb(r, r.Picks(n, 0, 1, 1, r.Between(1, 2))) }),
		shape("cliffs", 14, "Large gaps near the limits on group sizes. Finds programs that get those limits wrong.", cliffs),
		shape("largest", maxStudents, "The contest's largest n. Finds slow code, and arrays that are too short.", anyScores),
	}
}

func anyScores(r *random.Source, n int) []int32 { return r.Numbers(n, minScore, maxScore) }

// climb turns the gaps below the students, from the best down, into shuffled
// scores.
func climb(r *random.Source, gaps []int32) []int32 {
	score := int32(minScore)
	for i := len(gaps) - 1; i >= 0; i-- {
		score = min(score+gaps[i], maxScore)
		gaps[i] = score
	}
	return r.Shuffle(gaps)
}

func cliffs(r *random.Source, n int) []int32 {
	gaps := r.Picks(n, 0, 1)
	first := r.Between(1, n/2)
	nearABound := func(size int) int { return r.Pick(max(halfUp(size)-1, 1), halfUp(size), size, 2*size, 2*size+1) }
	second := nearABound(first)
	third := nearABound(r.Pick(first, second))
	for _, cut := range []int{first, first + second, first + second + third} {
		gaps[min(cut, n)-1] = int32(r.Between(3, 9))
	}
	return climb(r, gaps)
}
