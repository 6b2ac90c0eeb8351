package state

import "testing"

func TestARehearsalLeavesNoTrace(t *testing.T) {
	page := openTab(newStorage(), "p=soccer")
	page.enter(InputField, "1\n3 0\n0 1\n")
	page.wait()
	before, answer, fragment := page.Desk.Work(), page.Desk.Answer, page.fragment

	var drawn *Desk
	page.Rehearse(func(standIn *State) { drawn = standIn.Desk })
	page.wait()

	if drawn == nil || !drawn.Input.Text().Held || drawn.Solution == nil {
		t.Fatal("the rehearsal did not draw a large, solved input")
	}
	if page.Desk.Work() != before || page.Desk.Answer != answer || page.fragment != fragment {
		t.Errorf("the desk now holds %.40q, with the answer %.40q", page.Desk.Input.Text().Value, page.Desk.Answer)
	}
	page.reload()
	page.expect(t, "1\n3 0\n0 1\n", "")
	if others := len(page.Desk.Drafts.Others); others > 0 {
		t.Errorf("the rehearsal left %d drafts", others)
	}
}
