package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/podium/podium/solver/link"
	"github.com/podium/podium/web/internal/chrome"
)

// sibling opens another tab of the same browser profile.
func (p page) sibling(fragment string) page {
	other := page{p.Sibling(), p.t, p.url}
	other.Open(p.url + fragment)
	return other
}

func TestDraftsSurviveLinksAndReloads(t *testing.T) {
	p := open(t, "#p=awards")
	p.Paste("#input", "3 7 9 8")
	p.Paste("#answer", "3 1 2")

	p.Go(p.url + fragmentOf(t, "awards", link.Work{Input: "3 1 2 3"}))
	p.Press("Back to my draft")
	p.is("#answer", "3 1 2")
	p.Do("history.back()")
	p.has("#behind", "Your own draft is kept")

	entries := chrome.Eval[int](p.Tab, "history.length")
	p.Click("#input")
	p.Keys(kb.End + "000")
	p.is("#input", "3 1 2 3000")
	if got := chrome.Eval[int](p.Tab, "history.length"); got != entries {
		t.Errorf("the history has grown from %d to %d entries", entries, got)
	}
	p.Reload()
	p.is("#input", "3 1 2 3000")
	p.Click("#drafts summary")
	p.Press("Open draft")
	p.is("#input", "3 7 9 8")
	p.verdict("accepted", "")
	p.has("#drafts li", "3 1 2 3000")
}

func TestATabSeesWhatAnotherHasSaved(t *testing.T) {
	b := open(t, fragmentOf(t, "awards", link.Work{Input: "3 1 2 3"}))
	b.Paste("#input", "3 1 2 4")
	a := b.sibling("#p=awards")
	a.Paste("#input", "3 7 9 8")
	b.has("#drafts", "3 7 9 8")
	a.Close()
	b.Paste("#input", "3 1 2 5")
	b.Reload()
	b.is("#input", "3 1 2 5")
	b.has("#drafts", "3 7 9 8")
}

// clickAt clicks whatever is at a point.
func (p page) clickAt(at chrome.Point) {
	for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
		chrome.Call(p.Tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y, Button: input.MouseButtonLeft, ClickCount: 1})
	}
}

func TestADoubleClickDiscardsOneDraft(t *testing.T) {
	p := open(t, "#p=awards")
	for _, text := range []string{"one", "two", "three"} {
		p.Paste("#input", text)
		p.is("#input", text)
		p.Go(p.url + fragmentOf(t, "awards", link.Work{Input: "3 1 2 3"}))
		p.is("#input", "3 1 2 3")
	}
	p.Click("#drafts summary")
	at := p.Centre("#drafts li button:last-child")
	for range 2 {
		p.clickAt(at)
	}
	p.is("#drafts summary", "Your other drafts (1)")
	p.Press("Bring back")
	p.is("#drafts summary", "Your other drafts (2)")
}

func TestAReloadKeepsTheProblemAndTheTeam(t *testing.T) {
	p := open(t, "#p=soccer")
	p.Click(`button[aria-label="Team 3"]`)
	p.has(".status", "Team 3 ")
	p.sibling("").has(".status", "Team 3 ")
}

func TestFullStorageSaysSo(t *testing.T) {
	p := open(t, "")
	p.Do(`(() => { for (let size = 1 << 22, i = 0; size; i++) try { localStorage[i] = "x".repeat(size) } catch { size >>= 1 } })()`)
	p.Paste("#input", "3 7 9 8")
	p.is("#output", "3 1 2\n")
	p.has("#unsaved", "full or blocked")
}

func TestOtherAppsKeepTheirStorage(t *testing.T) {
	const expired = `{"value":1,"expiresAt":"2001-01-01T00:00:00Z"}`
	p := open(t, "")
	p.Do(`localStorage.other = %s`, expired)
	p.Reload()
	p.Wait(`localStorage.other === %s`, expired)
}
