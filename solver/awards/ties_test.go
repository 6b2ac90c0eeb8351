package awards_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/podium/podium/solver/awards"
)

// everyTieKeepingSplit tries all three cuts, and returns the legal splits with their gaps.
func everyTieKeepingSplit(sorted []int32) map[awards.Split][]int32 {
	n := len(sorted)
	scores := append(slices.Clone(sorted), 0)
	drop := func(cut int) int32 { return scores[cut-1] - scores[cut] }
	splits := map[awards.Split][]int32{}
	for i := 1; i <= n; i++ {
		for j := i + 1; j <= n; j++ {
			for k := j + 1; k <= n; k++ {
				together := drop(i) > 0 && drop(j) > 0 && (k == n || drop(k) > 0)
				if together && max(i, j-i, k-j) <= 2*min(i, j-i, k-j) {
					splits[awards.Split{i, j, k}] = []int32{drop(i), drop(j), drop(k)}
				}
			}
		}
	}
	return splits
}

func TestBestKeepingTiesAgainstBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	outcomes := map[bool]int{}
	for range 20_000 {
		scores, top := make([]int32, 3+random.IntN(28)), 1+random.Int32N(25)
		for i := range scores {
			scores[i] = random.Int32N(top)
		}
		ranking := awards.Rank(awards.Input{Scores: scores})
		split, found := ranking.BestKeepingTies()
		outcomes[found]++
		legal := everyTieKeepingSplit(ranking)
		if found != (len(legal) > 0) || found && legal[split] == nil {
			t.Fatalf("%v: got %v, %t; the legal splits are %v", ranking, split, found, legal)
		}
		for rival, gaps := range legal {
			if slices.Compare(gaps, legal[split]) > 0 {
				t.Fatalf("%v: %v beats %v", ranking, rival, split)
			}
		}
	}
	if outcomes[true] < 1000 || outcomes[false] < 1000 {
		t.Errorf("the inputs are one-sided: %v", outcomes)
	}
}
