package state

import (
	"strings"
	"testing"

	"github.com/podium/podium/solver/table"
)

// friend opens the link that a tab shares.
func (t *tab) friend() *tab {
	t.Desk.Share()
	shared, _ := t.Desk.Shared()
	_, fragment, _ := strings.Cut(shared.URL, "#")
	return openTab(newStorage(), fragment)
}

func TestChosenColumnsStayWithTheirTable(t *testing.T) {
	const twoDays = "Team,Day 1,Day 2\nAnts,1,9\nBees,2,8\nCats,3,7\n"
	a := openTab(newStorage(), "p=awards")
	a.paste(InputField, twoDays, 0, 0)
	if a.Desk.Table == nil || len(a.Desk.Table.Candidates) != 2 {
		t.Fatalf("the page does not ask: %v", a.Desk.Refusal)
	}
	a.Desk.ReadTable(table.Choice{Score: "3"})
	a.enter(InputField, twoDays+"\n")
	a.reload()
	for _, b := range []*tab{a, a.friend()} {
		if b.Desk.Answer != "1 2 3\n" {
			t.Errorf("answer %q, refusal %v", b.Desk.Answer, b.Desk.Refusal)
		}
	}
	a.paste(InputField, "Team,Score\nAnts,1\nBees,2\nCats,3\n", 0, 99)
	if a.Desk.Answer != "3 2 1\n" {
		t.Errorf("another table: answer %q, refusal %v", a.Desk.Answer, a.Desk.Refusal)
	}
}

func TestALeagueGetsItsGamesByClickOrByPaste(t *testing.T) {
	const standings = "Club\tPts\nAnts\t47\nBees\t45\nCats\t50\nDogs\t48\n"
	a := openTab(newStorage(), "p=soccer")
	a.paste(InputField, standings, 0, 0)
	a.paste(InputField, "Ants v Cats\nDogs v Bees\n", 99, 99)
	pasted := a.Desk.Answer
	a.Desk.Undo(InputField)
	a.Desk.Pair("Ants", "Cats")
	a.Desk.Pair("Dogs", "Bees")
	if pasted != "1 2 1 1\n" || a.Desk.Answer != pasted {
		t.Fatalf("answers %q and %q, refusal %v", pasted, a.Desk.Answer, a.Desk.Refusal)
	}

	a.Desk.Choose(1)
	a.Desk.ChangeResults("0d")
	if b := a.friend(); b.Desk.Results() != "0d" {
		t.Errorf("the friend sees the results %q", b.Desk.Results())
	}
	a.Desk.Choose(2)
	if a.Desk.Results() != "" {
		t.Error("the results outlive their team")
	}
}

func TestABareColumnBecomesScores(t *testing.T) {
	a := openTab(newStorage(), "p=awards")
	a.enter(InputField, "87.5\n91\n60\n")
	a.Desk.UseAsScores()
	a.Desk.UseAsScores()
	if a.Desk.Answer != "2 1 3\n" {
		t.Errorf("answer %q, refusal %v", a.Desk.Answer, a.Desk.Refusal)
	}
}

func TestEverySampleIsSolved(t *testing.T) {
	for _, d := range openTab(newStorage(), "").Desks {
		for _, sample := range d.Samples() {
			d.ShowSample(sample)
			if d.Solution == nil || d.Drafts.store.Valuable(d.Work()) {
				t.Errorf("%s, %s: refusal %v", d.Problem.ID, sample.Name, d.Refusal)
			}
		}
	}
}
