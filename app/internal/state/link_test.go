package state

import (
	"maps"
	"strings"
	"testing"

	"github.com/podium/podium/solver/link"
)

func TestOpeningALinkChangesNoDraft(t *testing.T) {
	store := newStorage()
	openTab(store, "p=awards").enter(InputField, "mine")
	before := maps.Clone(store.values)

	b := openTab(store, generatedLink)
	b.Desk.Choose(1)
	if b.Desk.Solution == nil || !maps.Equal(store.values, before) || !b.Desk.HidesOwnWork() || !b.Desk.Drafts.Saved() {
		t.Fatalf("refusal %v, storage %v", b.Desk.Refusal, store.values)
	}
	b.goTo("p=awards")
	b.expect(t, "mine", "")
}

func TestABrokenLinkShowsOnlyItsError(t *testing.T) {
	for fragment, want := range map[string]string{
		"p=soccer&in=eJwz": "cut short",
		"p=socc":           `no problem "socc"`,
		"p=soccer&gen=largest&n=1000001&seed=1&v=1": "1 to 1,000,000",
		"p=soccer&gen=round&n=1&seed=1&v=1":         "no shape",
	} {
		a := openTab(newStorage(), fragment)
		if err := a.Desk.BrokenLink(); err == nil || !strings.Contains(err.Error(), want) || a.Desk.Answer != "" {
			t.Errorf("%s: error %v, answer %q", fragment, err, a.Desk.Answer)
		}
		a.expect(t, "", "")
		a.enter(OutputField, "1")
		if a.Desk.BrokenLink() != nil {
			t.Errorf("%s: the error outlives the link", fragment)
		}
	}
}

func TestAKeyTypedWhileALinkLoadsLosesNeither(t *testing.T) {
	a := openTab(newStorage(), linkTo("awards", link.Work{Input: "3 1 2 3"}), FileOf("x"))
	a.expect(t, "3 1 2 3", "")
	a.goTo("p=awards")
	a.expect(t, "x", "")

	a.goTo("p=awards&gen=random&n=10000&seed=1&v=1")
	a.enter(InputField, "xy")
	a.wait()
	if a.Desk.Input.Text().Recipe.Size != 10000 {
		t.Errorf("the input is %.20q", a.Desk.Input.Text().Value)
	}
	a.goTo("p=awards")
	a.expect(t, "xy", "")
}

func TestTheShareBoxClosesWhenItsLinkIsOld(t *testing.T) {
	a := openTab(newStorage(), "p=soccer")
	a.Desk.Choose(1)
	a.Desk.Share()
	if shared, current := a.Desk.Shared(); !current || !strings.Contains(shared.URL, "pick=1") {
		t.Fatalf("the link is %q", shared.URL)
	}
	a.Desk.Choose(2)
	if _, current := a.Desk.Shared(); current {
		t.Error("the old link is still shown")
	}
}

func TestAPastedLinkIsOffered(t *testing.T) {
	a := openTab(newStorage(), "")
	a.enter(InputField, "mine")
	a.paste(InputField, "https://example.org/#"+linkTo("soccer", link.Work{Input: "1 0 9 0 1"})+"\n", 0, 4)
	a.expect(t, "mine", "")
	a.Desk.AnswerOffer(true)
	a.expect(t, "1 0 9 0 1", "")
}
