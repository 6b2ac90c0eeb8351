package order

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAgainstAStableSort(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, n := range []int{0, 1, 2, 17, 300, 70_000} {
		for _, span := range []int32{1, 2, 16, 17, 5000, 1 << 16, 1<<31 - 1} {
			keys, want := make([]int32, n), make([]int32, n)
			for i := range keys {
				keys[i], want[i] = random.Int32N(span), int32(i)
			}
			slices.SortStableFunc(want, func(a, b int32) int { return cmp.Compare(keys[b], keys[a]) })
			if got := Descending(keys); !slices.Equal(got, want) {
				t.Fatalf("%d keys below %d are out of order; they start %v", n, span, keys[:min(n, 20)])
			}
			for place, key := range Sorted(keys) {
				if key != keys[want[place]] {
					t.Fatalf("%d keys below %d have %d at place %d", n, span, key, place)
				}
			}
		}
	}
}
