package e2e

import (
	"strings"
	"testing"

	"github.com/podium/podium/solver/link"
	"github.com/podium/podium/web/internal/chrome"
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
	const recipe = "#p=soccer&gen=largest&n=100000&seed=7&v=1"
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
	p := open(t, "#p=awards&gen=ties&n=5&seed=1&v=1")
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

func TestDraftsSurviveLinksReloadsAndClosedTabs(t *testing.T) {
	p := open(t, "#p=awards")
	p.Paste("#input", "3 7 9 8")
	p.Paste("#answer", "3 1 2")

	other := page{p.Sibling(), t, p.url}
	other.Open(p.url + fragmentOf(t, "awards", link.Work{Input: "3 1 2 3"}))
	other.Press("Back to my draft")
	other.is("#answer", "3 1 2")
	other.Do("history.back()")
	other.is("#input", "3 1 2 3")

	other.Do(`(real => { window.calls = 0; history.replaceState = (...args) => { calls++; real(...args) } })(history.replaceState.bind(history))`)
	entries := chrome.Eval[int](other.Tab, "history.length")
	other.Click("#input")
	other.Keys("000")
	if got := chrome.Eval[[2]int](other.Tab, "[calls, history.length]"); got != [2]int{1, entries} {
		t.Errorf("replaceState calls and history entries: %v, from %d entries", got, entries)
	}
	other.Reload()
	other.is("#input", "3 1 2 3000")
	other.Close()

	p.Reload()
	p.is("#input", "3 1 2 3000")
	p.Press("Swap it in")
	p.is("#input", "3 7 9 8")
	p.verdict("accepted", "")
}

func TestFullStorageSaysSo(t *testing.T) {
	p := open(t, "")
	p.Do(`(() => { for (let size = 1 << 22, i = 0; size; i++) try { localStorage[i] = "x".repeat(size) } catch { size >>= 1 } })()`)
	p.Paste("#input", "3 7 9 8")
	p.is("#output", "3 1 2\n")
	p.has("#unsaved", "full or blocked")
}
