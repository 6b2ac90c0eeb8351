package picture

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/problem"
)

// drawnAwards returns the picture of an input, and a way to give it an output.
func drawnAwards(t *testing.T, input string) (p *awardsPicture, compare func(output string)) {
	t.Helper()
	solution, err := awards.Spec().Problem().Solve(input)
	if err != nil {
		t.Fatal(err)
	}
	p = newDrawing(Scene{Solution: solution}, nil).(*awardsPicture)
	return p, func(output string) {
		verdict := solution.Check(output, problem.Forgiving)
		p.Compare(output, &verdict)
	}
}

func TestHiddenAwardsShowNothingOfTheAnswer(t *testing.T) {
	const input, lastGap = "5 9000 8000 7000 2679 2000", "4321" // the best gaps are 1000, 4321 and 2000
	shown, _ := drawnAwards(t, input)
	if !strings.Contains(app.HTMLString(shown.Draw().UI()), lastGap) {
		t.Fatalf("the solved picture lacks the gap %s", lastGap)
	}
	p, compare := drawnAwards(t, input)
	p.Hide()
	built := awards.Split{1, 2, 4}
	for cut, at := range built {
		p.move(p.split, cut, at)
	}
	compare("1 2 3 3 -1")
	drawn := app.HTMLString(p.Draw().UI())
	for _, secret := range []string{lastGap, "Best", "right answer", "✗", "culprit"} {
		if strings.Contains(drawn, secret) {
			t.Errorf("the hidden picture shows %q", secret)
		}
	}
	if p.split != built {
		t.Errorf("a verdict moved the cuts to %v", p.split)
	}
}

func TestAGroupInPiecesIsCountedWhole(t *testing.T) {
	p, compare := drawnAwards(t, "8 8 7 6 5 4 3 2 1")
	compare("1 1 2 1 2 3 3 0")
	drawn := app.HTMLString(p.yours().UI())
	if !strings.Contains(drawn, "3 students have degree 1") || strings.Contains(drawn, `class="size"`) {
		t.Errorf("got %s", drawn)
	}
}

func TestAnEmptyGroupHasNoGap(t *testing.T) {
	p, _ := drawnAwards(t, "4 40 30 20 10")
	p.split = awards.Split{1, 1, 3}
	drawn := app.HTMLString(p.Draw().UI())
	if strings.Contains(drawn, "gap 1 =") || strings.Contains(drawn, "gap 2 =") || !strings.Contains(drawn, "gap 3 = 10") {
		t.Errorf("got %s", drawn)
	}
}
