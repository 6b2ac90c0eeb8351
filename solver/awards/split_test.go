package awards

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/podium/podium/solver/internal/suite"
)

func TestAnySplitIsDescribedAsTheStatementWould(t *testing.T) {
	suite.Property(t, func(t *rapid.T) {
		in := tiedGaps(t)
		cuts := rapid.SliceOfN(rapid.IntRange(0, len(in.Scores)), 3, 3).Draw(t, "cuts")
		r, s := Rank(in), Split(slices.Sorted(slices.Values(cuts)))
		gaps, legal := statementGaps(in.Scores, r.Answer(s))
		if fault := s.Sizes().Fault(); legal != (fault == "") || legal && Gaps(gaps) != r.Gaps(s) {
			t.Fatalf("%v has gaps %v and fault %q in\n%v", s, r.Gaps(s), fault, in)
		}
	})
}

func TestTiesBy(t *testing.T) {
	got := Rank(Input{[]int32{5, 5, 9, 5, 1}}).TiesBy(Answer{None, 3, 1, 2, 1}).Students
	if !slices.Equal(got, []int32{2, 3, 1, 0, 4}) {
		t.Errorf("got %v", got)
	}
}
