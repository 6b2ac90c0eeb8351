package solver_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
)

// statedSize reads n from the text of an input: the largest, if there are cases.
func statedSize(id, input string) int {
	lines := strings.Split(input, "\n")
	if id != "two-of-three" {
		n, _ := strconv.Atoi(lines[0])
		return n
	}
	largest := 0
	for i := 1; i < len(lines); i += 2 {
		n, _ := strconv.Atoi(lines[i])
		largest = max(largest, n)
	}
	return largest
}

func TestAPackKeepsItsFilesAndItsSize(t *testing.T) {
	for _, p := range solver.Problems() {
		for _, size := range []int{0, 3, 5, 30} {
			r := problem.Recipe{Size: size, Seed: 1}
			plain, err := p.Pack(r)
			if err != nil {
				t.Fatal(err)
			}
			var want []problem.File
			for pair := range slices.Chunk(plain, 2) {
				if size == 0 || statedSize(p.ID, pair[0].Text) <= size {
					want = append(want, pair...)
				}
			}
			got, err := p.PackWithSubtasks(r, "ans")
			if err != nil || !slices.Equal(got[:len(got)-1], want) {
				t.Errorf("%s, size %d: got %d files, want those %d of Pack and one more; error %v", p.ID, size, len(got), len(want), err)
			}
		}
	}
}
