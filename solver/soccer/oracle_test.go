package soccer

import (
	"iter"
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"github.com/podium/podium/solver/internal/suite"
)

// gains holds what the two sides of a game earn from each result.
var gains = [][2]int32{{3, 0}, {1, 1}, {0, 3}}

// placesAfter applies the statement to one set of results.
func placesAfter(in Input, results []int32) []int32 {
	final := slices.Clone(in.Points)
	for i, team := range in.Pairs {
		final[team] += gains[results[i/2]][i%2]
	}
	places := slices.Repeat([]int32{1}, len(final))
	for team, mine := range final {
		for _, theirs := range final {
			if theirs > mine {
				places[team]++
			}
		}
	}
	return places
}

// allRounds plays all 3^n rounds.
func allRounds(in Input) (best, worst []int32) {
	best, worst = slices.Repeat([]int32{1 << 30}, len(in.Points)), make([]int32, len(in.Points))
	for results := range suite.Tuples(len(in.Pairs)/2, 0, 1, 2) {
		for team, place := range placesAfter(in, results) {
			best[team], worst[team] = min(best[team], place), max(worst[team], place)
		}
	}
	return best, worst
}

// bestGameByGame lets team win and takes the kindest result of each other game.
func bestGameByGame(in Input, team int32) int32 {
	total, place := in.Points[team]+3, int32(1)
	for pair := range slices.Chunk(in.Pairs, 2) {
		fewest := int32(2)
		for _, gain := range gains {
			if side := slices.Index(pair, team); side >= 0 && gain[side] != 3 {
				continue
			}
			var above int32
			for side, other := range pair {
				if in.Points[other]+gain[side] > total {
					above++
				}
			}
			fewest = min(fewest, above)
		}
		place += fewest
	}
	return place
}

// oracle plays every round of a small league. Of a large one it takes up to 24
// teams game by game.
func oracle(in Input) func(Answer) bool {
	if len(in.Points) <= 8 {
		best, _ := allRounds(in)
		return func(answer Answer) bool { return slices.Equal(answer, best) }
	}
	return func(answer Answer) bool {
		for team := 0; team < len(in.Points); team += 1 + len(in.Points)/24 {
			if answer[team] != bestGameByGame(in, int32(team)) {
				return false
			}
		}
		return len(answer) == len(in.Points)
	}
}

// inputsUpTo yields every league of up to most games with the given points.
// One pairing is enough, because the points come in every order.
func inputsUpTo(most int, points ...int32) iter.Seq[Input] {
	return func(yield func(Input) bool) {
		for n := 1; n <= most; n++ {
			for tuple := range suite.Tuples(2*n, points...) {
				if !yield(Input{tuple, []int32{1, 0, 2, 3, 5, 4}[:2*n]}) {
					return
				}
			}
		}
	}
}

func teams(n int) []int32 {
	all := make([]int32, 2*n)
	for i := range all {
		all[i] = int32(i)
	}
	return all
}

// closeScores draws leagues of up to most games, at either end of the range.
func closeScores(most int) func(*rapid.T) Input {
	return func(t *rapid.T) Input {
		n := rapid.IntRange(1, most).Draw(t, "n")
		base := rapid.SampledFrom([]int32{0, maxPoints - 9, 1_000_000_000 - 9}).Draw(t, "base")
		points := rapid.SliceOfN(rapid.Int32Range(base, base+9), 2*n, 2*n).Draw(t, "points")
		return Input{points, rapid.Permutation(teams(n)).Draw(t, "pairs")}
	}
}

func largest(yield func(Input) bool) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range []struct{ n, top, span int32 }{
		{maxGames, maxPoints, 12},
		{maxGames, maxPoints, maxPoints},
		{1_000_000, 1_000_000_000, 3_000_000},
	} {
		in := Input{Pairs: teams(int(size.n))}
		random.Shuffle(len(in.Pairs), func(i, j int) { in.Pairs[i], in.Pairs[j] = in.Pairs[j], in.Pairs[i] })
		for range in.Pairs {
			in.Points = append(in.Points, size.top-random.Int32N(size.span))
		}
		if !yield(in) {
			return
		}
	}
}
