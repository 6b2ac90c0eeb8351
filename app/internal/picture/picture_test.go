package picture

import (
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/soccer"
)

func TestChangedResultsAreReadBack(t *testing.T) {
	best := make(soccer.Round, 13)
	round := slices.Clone(best)
	round[0], round[12] = soccer.Draw, soccer.SecondWins
	const stored = "0d12l"
	if got := writeResults(best, round); got != stored {
		t.Errorf("wrote %q, want %q", got, stored)
	}
	if got := readResults(best, stored); !slices.Equal(got, round) {
		t.Errorf("read %v, want %v", got, round)
	}
	for _, text := range []string{"", "d", "3", "0d13l", "-1d", "0d1", "0x", "0dd", "99999999999999999999d"} {
		if got := readResults(best, text); !slices.Equal(got, best) {
			t.Errorf("%q gives %v, want the best round", text, got)
		}
	}
}

func TestSearchPutsTheClosestNameFirst(t *testing.T) {
	names := roster{Labels: problem.Labels{Names: []string{"North Star", "Starlings", "STAR", "Άρης", "star"}}}
	for text, want := range map[string][]int{"sTar": {2, 4, 1, 0}, "ΆΡΗΣ": {3}, "moon": nil, "": nil} {
		names.search(text + " ")
		if !slices.Equal(names.matches, want) || names.missed != (text == "moon") {
			t.Errorf("%q finds %v (missed: %t), want %v", text, names.matches, names.missed, want)
		}
	}
}

func TestALongNameIsCutInsideItsIsolates(t *testing.T) {
	names := roster{Labels: problem.Labels{Names: []string{strings.Repeat("ن", 500)}}}
	if got, want := names.name(0), "\u2068"+strings.Repeat("ن", longestName)+"…\u2069"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEqualScoresThatArePartedGetNoTick(t *testing.T) {
	const parted, keepable = "12 80 70 70 70 70 70 70 70 60 60 60 60", "5 90 80 80 70 10"
	for _, test := range []struct {
		input      string
		rows       int
		kept       *awards.Split
		tone, want string
	}{
		{parted, 0, nil, "good", "A best split"},
		{parted, 12, nil, "warn", "equal scores get different results"},
		{keepable, 5, &awards.Split{1, 3, 5}, "good", "keeps equal scores together"},
	} {
		solution, err := awards.Spec().Problem().SolveLabelled(test.input, problem.Labels{Names: make([]string, test.rows)})
		if err != nil {
			t.Fatal(err)
		}
		drawn := newDrawing(Scene{Solution: solution, Split: test.kept}, nil).(*awardsPicture)
		got := app.HTMLString(drawn.status().UI())
		if !strings.Contains(got, test.tone) || !strings.Contains(got, test.want) {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}
