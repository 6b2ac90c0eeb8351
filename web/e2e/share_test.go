package e2e

import (
	"strings"
	"testing"

	"github.com/podium/podium/solver/link"
	"github.com/podium/podium/solver/problem"
)

// share presses Share and returns what was copied.
func (p page) share() string {
	p.t.Helper()
	p.Click("#share")
	p.has("#shared", "Link copied")
	return p.Clipboard()
}

func fragmentOf(t *testing.T, id string, w link.Work) string {
	fragment, err := link.Link{Problem: id, Work: &w}.Fragment()
	if err != nil {
		t.Fatal(err)
	}
	return "#" + fragment
}

func TestALinkRestoresEverything(t *testing.T) {
	const input = "Пример\n" + soccerSample
	p := open(t, "#p=soccer")
	p.Paste("#input", input)
	p.Paste("#answer", "1 1 1 1")
	p.Click(`button[aria-label="Team 3"]`)
	fragment, found := strings.CutPrefix(p.share(), p.url)
	if !found {
		t.Fatalf("the link is %s", fragment)
	}

	friend := open(t, fragment)
	friend.is("#input", input)
	friend.is("#answer", "1 1 1 1")
	friend.has(".status", "Team 3 ")
}

func TestAGeneratedTestIsSharedAsItsRecipeUntilEdited(t *testing.T) {
	recipe := fragmentOf(t, "soccer", link.Work{Recipe: problem.Recipe{Shape: "largest", Size: 100_000, Seed: 7}})
	p := open(t, "#p=soccer")
	p.generate("largest", "", "7")
	p.has(".held", "MB")
	if got := p.share(); got != p.url+recipe {
		t.Errorf("the link is %.200s", got)
	}
	p.Reload()
	p.has(".notes", "largest, size 100,000, seed 7")

	p.Go(p.url + "#p=awards&gen=largest&n=3000&seed=7&v=1")
	p.has(".notes", "size 3,000")
	p.Click("#input")
	p.Keys(" ")
	if got := p.share(); !strings.Contains(got, "&in=") {
		t.Errorf("the link is %.200s", got)
	}
	p.has("#shared", "chat apps may cut it")
}

func TestWhereALinkCannotWorkTheFileIsOffered(t *testing.T) {
	p := open(t, "#p=soccer")
	p.Paste("#input", largeLeague(t))
	p.Click("#share")
	p.has("#shared", "Too large for a link")
	p.has("#unsaved", "too large to keep")
	if p.download("#shared .solid") != largeLeague(t) {
		t.Error("the file is not the input")
	}
}

func TestARefusedClipboardShowsTheLink(t *testing.T) {
	p := open(t, fragmentOf(t, "awards", link.Work{Input: "3 1 2 3"}))
	p.Do(`navigator.clipboard.writeText = () => Promise.reject(new DOMException("refused", "NotAllowedError"))`)
	p.Click("#share")
	p.Click("#link")
	p.Wait(`getSelection().toString() === location.href`)
}

func TestLinksPastedIntoAnOpenTab(t *testing.T) {
	whole := fragmentOf(t, "soccer", link.Work{Input: "1 0 9 0 1"})
	p := open(t, "")
	for fragment, want := range map[string]string{
		whole[:len(whole)-9]:                       "cut short",
		strings.Replace(whole, "in=e", "in=f", 1):  "damaged",
		strings.Replace(whole, "&v=1", "&v=2", 1):  "newer Podium",
		"#p=soccer&gen=ties&n=99999999&seed=1&v=1": "1 to 1,000,000",
	} {
		p.Go(p.url + strings.NewReplacer("&", "%26", "=", "%3D").Replace(whole))
		p.is("#output", "2 1\n")
		p.Go(p.url + fragment)
		p.has("#error", want)
		p.is("#input", "")
		p.is("#output", "")
	}
}

func TestALinkPastedAsTextOffersToOpen(t *testing.T) {
	p := open(t, "#p=awards")
	p.Paste("#input", "3 7 9 8")
	p.Paste("#input", p.url+fragmentOf(t, "soccer", link.Work{Input: soccerSample}))
	p.is("#input", "3 7 9 8")
	p.Press("Open the link")
	p.is("#output", soccerAnswer)
}

func TestAKeyTypedWhileALinkLoadsLeavesItWhole(t *testing.T) {
	p, arrive := openSlowly(t, fragmentOf(t, "soccer", link.Work{Input: soccerSample}))
	p.Click("#input")
	p.Keys("x")
	arrive()
	p.is("#input", soccerSample)
	p.Press("Back to my draft")
	p.is("#input", "x")
}
