package writer

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func TestLineAgreesWithFmt(t *testing.T) {
	numbers := []int32{math.MinInt32, math.MaxInt32}
	for n := range int32(10_001) {
		numbers = append(numbers, n, -n, n*10_000, n*10_000-1, -n*10_000)
	}
	want := strings.Trim(fmt.Sprint(numbers), "[]") + "\n"
	for _, size := range []int{0, len(want)} {
		w := New(size)
		if w.Line(numbers); w.String() != want {
			t.Errorf("with room for %d bytes, the line differs", size)
		}
	}
}
