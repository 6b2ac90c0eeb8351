package state

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/podium/podium/app/internal/draft"
	"github.com/podium/podium/solver/link"
)

const generatedLink = "p=awards&gen=ties&n=3&seed=1&v=1"

// What version 1 stored must open in every release. Never change these.
func TestVersion1DraftsOpen(t *testing.T) {
	for _, full := range []bool{false, true} {
		store := newStorage()
		store.values["podium:draft:awards"] = `{"v":1,"drafts":[{"input":"Input\n3 5 5 5\nOutput\n1 2 3","output":"3 2 1"}]}`
		store.values["podium:earlier:awards"] = `{"v":1,"drafts":[{"shape":"equal","size":3,"seed":"18446744073709551615"},{"input":"older"}]}`
		store.full = full
		a := openTab(store, "")
		a.expect(t, "Input\n3 5 5 5\nOutput\n1 2 3", "3 2 1")

		store.full = false
		a.reload()
		var opened []string
		for _, row := range a.Desk.Drafts.Others {
			a.Desk.Drafts.Open(row)
			opened = append(opened, a.fields[InputField])
		}
		if got := strings.Join(opened, ""); got != "3\n865 865 865\nolder" && got != "older3\n865 865 865\n" {
			t.Errorf("with a full storage at first (%t), the listed drafts are %q", full, opened)
		}
	}
}

func TestADamagedDraftIsLeftAsItIs(t *testing.T) {
	for _, stored := range []string{"{", "null", `{"v":2,"drafts":[{"input":"x"}]}`, `{"v":1,"drafts":[{"shape":"ties","size":99999999}]}`} {
		store := newStorage()
		store.values["podium:draft:awards"] = stored
		a := openTab(store, "")
		if a.Desk.Sample() != 0 || a.Notice.Message.String() == "" {
			t.Errorf("%s: input %q, notice %q", stored, a.fields[InputField], a.Notice.Message.String())
		}
		a.enter(InputField, "new")
		if store.values["podium:draft:awards"] != stored {
			t.Errorf("%s is overwritten", stored)
		}
	}
}

func TestTwoTabsKeepEachOthersWork(t *testing.T) {
	store := newStorage()
	a := openTab(store, "p=awards")
	a.enter(InputField, "first")
	b := openTab(store, generatedLink)
	b.enter(InputField, "b")
	a.enter(InputField, "new work")
	b.enter(InputField, "b2")
	b.StoreChanged()
	b.expectListed(t, "new work")

	// Both go on from the same draft.
	c := openTab(store, "p=awards")
	c.enter(InputField, "c")
	b.StoreChanged()
	openTab(store, "p=awards").expectListed(t, "b2", "new work")

	b.reload()
	b.expect(t, "b2", "")
}

func TestADiscardTakesOneDraftAndCanBeUndone(t *testing.T) {
	a := openTab(newStorage(), "")
	for _, text := range []string{"one", "two", "three"} {
		a.goTo(generatedLink)
		a.enter(InputField, text)
	}
	drafts := &a.Desk.Drafts
	row := drafts.Others[0]
	drafts.Discard(row)
	drafts.Discard(row)
	a.expectListed(t, "one")
	drafts.Restore(drafts.Others[0])
	a.reload()
	a.expectListed(t, "two", "one")
}

func TestAFullListRefusesAndDropsNothing(t *testing.T) {
	a := openTab(newStorage(), "")
	for i := range draft.MaxDrafts + 1 {
		a.goTo(generatedLink)
		a.enter(InputField, fmt.Sprint("draft ", i))
	}
	drafts := &a.Desk.Drafts
	if !errors.Is(drafts.Unsaved, draft.ErrTooMany) || len(drafts.Others) != draft.MaxDrafts {
		t.Fatalf("%d drafts are listed, and the page says %v", len(drafts.Others), drafts.Unsaved)
	}
	drafts.Discard(drafts.Others[0])
	if !drafts.Saved() {
		t.Errorf("after a discard: %v", drafts.Unsaved)
	}
}

func TestMovingAnInputKeepsTheOtherDraft(t *testing.T) {
	store := newStorage()
	openTab(store, "p=soccer").enter(InputField, "my league")
	a := openTab(store, "p=awards")
	a.enter(InputField, "1 0 9 0 1")
	a.MoveTo("soccer")
	a.expect(t, "1 0 9 0 1", "")
	a.expectListed(t, "my league")
}

func TestWhatIsNotSavedSaysSo(t *testing.T) {
	a := openTab(newStorage(), "")
	large := FileOf(strings.Repeat(" ", draft.MaxText+1))
	for _, step := range []struct {
		do   func()
		want error
	}{
		{func() { a.Desk.Open(OutputField, large) }, draft.ErrLargeOutput},
		{func() { a.Desk.Open(InputField, large) }, draft.ErrLargeInput},
		{func() { a.goTo(generatedLink) }, draft.ErrLargeInput},
		{func() { a.Desk.ShowSample(a.Desk.Problem.Samples[1]) }, nil},
		{func() { a.shared.full = true; a.enter(InputField, "3 1 2 4") }, draft.ErrNoStorage},
	} {
		step.do()
		a.wait()
		if drafts := &a.Desk.Drafts; !errors.Is(drafts.Unsaved, step.want) || drafts.Saved() != (step.want == nil) {
			t.Errorf("got %v, want %v", drafts.Unsaved, step.want)
		}
	}
}

func TestATextThatIsNotUTF8IsSavedExactly(t *testing.T) {
	const gbk = "\xca\xe4\xc8\xeb\n3 1 2 3\n"
	a := openTab(newStorage(), "")
	a.Desk.Open(InputField, FileOf(gbk))
	a.reload()
	if got := a.Desk.Input.Text().Value; got != gbk {
		t.Errorf("the input is %q", got)
	}
}

func TestAReloadKeepsTheProblemThePickAndUndo(t *testing.T) {
	a := openTab(newStorage(), "")
	a.goTo("p=soccer")
	a.enter(InputField, "mine")
	a.Desk.ShowSample(a.Desk.Problem.Samples[0])
	a.Desk.Choose(3)
	if b := openTab(a.shared, ""); b.Desk.Problem.ID != "soccer" || b.Desk.Pick() != 3 {
		t.Errorf("a new tab shows %s with pick %d", b.Desk.Problem.ID, b.Desk.Pick())
	}
	a.reload()
	a.Desk.Undo(InputField)
	a.expect(t, "mine", "")

	a.goTo(linkTo("soccer", link.Work{Input: "1 0 9 0 1", Picked: true}))
	a.Desk.Choose(1)
	a.reload()
	if a.Desk.Pick() != 1 {
		t.Errorf("the link shows pick %d", a.Desk.Pick())
	}
}
