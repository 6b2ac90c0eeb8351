package state

import (
	"errors"
	"maps"
	"strings"
	"testing"
)

// What version 1 stored must open in every release. Never change these.
func TestVersion1DraftsOpen(t *testing.T) {
	host := newHost()
	host.storage["podium:draft:awards"] = `{"v":1,"drafts":[{"input":"Input\n3 5 5 5\nOutput\n1 2 3","output":"3 2 1"}]}`
	host.storage["podium:earlier:awards"] = `{"v":1,"drafts":[{"shape":"equal","size":3,"seed":"18446744073709551615"}]}`
	s := host.visit("")
	host.expect(t, "Input\n3 5 5 5\nOutput\n1 2 3", "3 2 1")
	s.RestoreEarlier()
	host.expect(t, "3\n865 865 865\n", "")
}

func TestADamagedDraftIsPassedOver(t *testing.T) {
	for _, stored := range []string{"{", "null", `{"v":2,"drafts":[{"input":"x"}]}`, `{"v":1,"drafts":[{"shape":"ties","size":99999999}]}`} {
		host := newHost()
		host.storage["podium:draft:awards"] = stored
		if s := host.visit(""); s.Desk.Sample() != 0 || s.Notice == "" || host.storage["podium:draft:awards"] != stored {
			t.Errorf("%s: input %q, notice %q", stored, s.Desk.Input.Value, s.Notice)
		}
	}
}

func TestLinksDestroyNoDraft(t *testing.T) {
	host := newHost()
	host.visit("p=awards").Type(InputField, "mine")
	before := maps.Clone(host.storage)

	const shared = "p=awards&gen=ties&n=3&seed=1&v=1"
	s := host.visit(shared)
	if host.wait(); s.Desk.Solution == nil || !maps.Equal(host.storage, before) {
		t.Fatalf("refusal %v, storage %v", s.Desk.Refusal, host.storage)
	}
	host.fragment = "p=awards"
	s.Navigate()
	host.expect(t, "mine", "")

	for _, edit := range []string{"first edit", "second edit"} {
		s = host.visit(shared)
		s.Type(InputField, "an edit")
		s.Type(InputField, edit)
	}
	if host.fragment != "p=awards" || host.replaced != 2 {
		t.Errorf("the fragment is %q after %d replacements", host.fragment, host.replaced)
	}
	for _, want := range []string{"second edit", "first edit", "mine", "second edit"} {
		s = host.visit(host.fragment)
		host.expect(t, want, "")
		s.RestoreEarlier()
	}
}

func TestWhatIsNotSavedSaysSo(t *testing.T) {
	host := newHost()
	s := host.visit("")
	large := fileOf(strings.Repeat(" ", maxSaved+1))
	for _, step := range []struct {
		do   func()
		want error
	}{
		{func() { s.Open(AnswerField, large) }, errLargeOutput},
		{func() { s.Open(InputField, large) }, errLargeInput},
		{func() { s.Load("3 1 2 3") }, nil},
		{func() { host.full = true; s.Type(InputField, "3 1 2 4") }, errNoStorage},
	} {
		step.do()
		if host.wait(); !errors.Is(s.Desk.Unsaved, step.want) {
			t.Errorf("got %v, want %v", s.Desk.Unsaved, step.want)
		}
	}
}

func TestABrokenLinkShowsOnlyItsError(t *testing.T) {
	for fragment, want := range map[string]string{
		"p=soccer&in=eJwz": "cut short",
		"p=socc":           `no problem "socc"`,
		"p=soccer&gen=largest&n=1000001&seed=1&v=1": "1 to 1,000,000",
		"p=soccer&gen=round&n=1&seed=1&v=1":         "no shape",
	} {
		host := newHost()
		s := host.visit(fragment)
		if host.wait(); s.Desk.Refusal == nil || !strings.Contains(s.Desk.Refusal.Error(), want) || s.Desk.Output != "" {
			t.Errorf("%s: refusal %v, output %q", fragment, s.Desk.Refusal, s.Desk.Output)
		}
		host.expect(t, "", "")
		if s.Type(AnswerField, "1"); s.Desk.Refusal != nil {
			t.Errorf("%s: the refusal outlives the link", fragment)
		}
	}
}

func TestAnUnseenDraftIsSetAside(t *testing.T) {
	host := newHost()
	first := host.visit("p=awards&gen=ties&n=3&seed=1&v=1")
	host.visit("p=awards").Type(InputField, "from another tab")
	first.Type(InputField, "an edited link")
	host.visit("p=awards").Adopt("typed while loading")

	s := host.visit("p=awards")
	for _, want := range []string{"typed while loading", "an edited link", "from another tab"} {
		host.expect(t, want, "")
		s.RestoreEarlier()
	}
}
