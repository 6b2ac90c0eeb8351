package e2e

import (
	"net/http"
	"path"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"

	"github.com/podium/podium/web/internal/chrome"
)

// except serves the site, but for the files with one extension.
func except(ext string, instead http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if path.Ext(r.URL.Path) == ext {
			instead(w, r)
		} else {
			site().ServeHTTP(w, r)
		}
	}
}

// openSlowly opens the shell, and holds the module back until arrive is called.
func openSlowly(t *testing.T, fragment string) (p page, arrive func()) {
	gate := make(chan struct{})
	p = newPage(t, except(".wasm", func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-gate:
			site().ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	}))
	p.Go(p.url + fragment)
	p.Wait(`$("#status").textContent.includes("Loading") && !$("#progress").hidden && !$("[data-ready]")`)
	return p, func() { close(gate) }
}

func TestTextTypedWhileLoadingIsKept(t *testing.T) {
	p, arrive := openSlowly(t, "#p=awards")
	p.Paste("#input", "3 7 9 8")
	p.Keys(kb.ArrowLeft)
	arrive()
	p.is("#output", "3 1 2\n")
	p.Keys("1")
	p.is("#input", "3 7 9 18")
}

func TestLargeTextPastedWhileLoadingIsKept(t *testing.T) {
	p, arrive := openSlowly(t, "#p=soccer")
	p.Paste("#input", largeLeague(t))
	p.is("#input", "")
	arrive()
	p.has("#output", answerTo(t, "soccer", largeLeague(t))[:100])
}

func TestAFailedLoadSaysSo(t *testing.T) {
	p := newPage(t, except(".wasm", http.NotFound))
	p.Go(p.url)
	p.has("[role=alert]", "could not be loaded (the server answered 404)")
}

func TestNoJavaScriptSaysSo(t *testing.T) {
	p := newPage(t, site())
	chrome.Call(p.Tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	p.Go(p.url)
	p.Wait(`document.body.innerText.includes("needs JavaScript")`)
}

func TestStrayPercent(t *testing.T) {
	for _, fragment := range []string{"#100%", "?50%#%zz"} {
		p := open(t, fragment)
		p.Do(`location.hash = "#p=soccer&%%"`)
		p.is("h1", "Soccer")
		p.Press("At the limit")
		p.is("#output", "1 2 1 2\n")
	}
}

const blockStorage = `for (const name of ["localStorage", "sessionStorage"]) {
	Object.defineProperty(window, name, {configurable: true, get() { throw new DOMException("blocked", "SecurityError") }})
}`

func TestBlockedSiteData(t *testing.T) {
	p := newPage(t, site())
	p.Before(blockStorage)
	p.Open(p.url)
	p.Paste("#input", "3 7 9 8")
	p.is("#output", "3 1 2\n")
	p.has("#unsaved", "full or blocked")
}

func TestNothingComesFromAnotherOrigin(t *testing.T) {
	p := open(t, "")
	p.Wait(`(all => all.length > 3 && all.every(e => e.name.startsWith(%s)))(performance.getEntriesByType("resource"))`, p.url)
}
