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
		answer := r.Answer(in, s)
		for place, student := range Students(in, nil) {
			if answer[student] != s.Degree(place) {
				t.Fatalf("%v gives %vfor\n%v", s, answer, in)
			}
		}
		gaps, legal := statementGaps(in.Scores, answer)
		if fault := s.Sizes().Fault(); legal != (fault == "") || legal && Gaps(gaps) != r.Gaps(s) {
			t.Fatalf("%v has gaps %v and fault %q in\n%v", s, r.Gaps(s), fault, in)
		}
	})
}

func TestStudents(t *testing.T) {
	in := Input{[]int32{5, 5, 9, 5, 1}}
	if got := Students(in, Answer{None, 3, 1, 2, 1}); !slices.Equal(got, []int32{2, 3, 1, 0, 4}) {
		t.Errorf("got %v", got)
	}
}
