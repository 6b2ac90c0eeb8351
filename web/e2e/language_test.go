package e2e

import (
	"cmp"
	"net/http"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"github.com/podium/podium/web/internal/chrome"
)

// prefer sets the browser's languages, which are separated by commas.
func (p page) prefer(languages string) {
	p.Before(`Object.defineProperty(navigator, "languages", {configurable: true, value: "` + languages + `".split(",")})`)
}

// speaks waits until the loading screen or the app is in a language.
func (p page) speaks(tag string) {
	p.t.Helper()
	p.Wait(`$("html[data-said]").lang === %s`, tag)
	p.is("label[for=input]", map[string]string{"en": "Input", "zh-Hans": "输入"}[tag])
}

func (p page) switchTo(tag string) {
	p.t.Helper()
	p.Do(`(e => (e.value = %s, e.dispatchEvent(new Event("change", {bubbles: true}))))($("#language"))`, tag)
}

// reloadOffline reloads the page with nothing but what the site itself has kept.
func (p page) reloadOffline(host *poorHost) {
	p.t.Helper()
	host.down.Store(true)
	chrome.Call(p.Tab, network.ClearBrowserCache, cdp.Empty{})
	p.Reload()
}

func TestChineseWorksOfflineAfterOneVisitAndAfterADeployment(t *testing.T) {
	host := &poorHost{}
	host.dir.Store(&dist)
	var deployed atomic.Bool
	catalogues, _ := filepath.Glob(filepath.Join(dist, "zh-Hans.*.json"))
	// The deployment only renames the catalogue. The service worker alone sees it.
	const renamed = "zh-Hans" + laterHash + "json"
	p := newPage(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch name := strings.TrimPrefix(r.URL.Path, "/"); {
		case !deployed.Load() || host.down.Load():
			host.ServeHTTP(w, r)
		case name == "" || name == "sw.js":
			serveEdited(w, filepath.Join(dist, cmp.Or(name, "index.html")), `zh-Hans\.\w+\.json`, renamed)
		case name == renamed:
			http.ServeFile(w, r, catalogues[0])
		default:
			host.ServeHTTP(w, r)
		}
	}))
	p.prefer("zh-CN")
	p.Open(p.url)
	p.speaks("zh-Hans")
	p.Wait(`navigator.serviceWorker.controller?.state === "activated"`)
	p.reloadOffline(host)
	p.speaks("zh-Hans")

	deployed.Store(true)
	host.down.Store(false)
	p.Wait(`(await (await navigator.serviceWorker.ready).update(), !await caches.match(%s))`, filepath.Base(catalogues[0]))
	p.reloadOffline(host)
	p.Wait(`document.head.innerHTML.includes(%s)`, renamed)
	p.speaks("zh-Hans")
}

func TestTheSwitchKeepsTheTextAndIsRemembered(t *testing.T) {
	var fetches atomic.Int32
	p := newPage(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Ext(r.URL.Path) == ".json" {
			fetches.Add(1)
		}
		site().ServeHTTP(w, r)
	}))
	p.Open(p.url + "#p=awards")
	p.speaks("en")
	p.Paste("#input", "3 7 9 8")
	p.Wait(`navigator.serviceWorker.controller?.state === "activated"`)
	if fetches.Load() > 0 {
		t.Error("an English visit fetched a catalogue")
	}

	p.switchTo("zh-Hans")
	p.speaks("zh-Hans")
	p.is("#input", "3 7 9 8")
	p.is("#output", "3 1 2\n")
	p.Reload()
	p.speaks("zh-Hans")

	p.switchTo("en")
	p.speaks("en")
	p.prefer("zh-CN")
	p.Reload()
	p.speaks("en")
}

func TestWithoutItsCatalogueThePageIsEnglish(t *testing.T) {
	p := newPage(t, except(".json", func(w http.ResponseWriter, _ *http.Request) { send(w, "<html>") }))
	p.prefer("zh-CN")
	p.Open(p.url)
	p.speaks("en")
	p.Wait(`await podiumLanguages.choose("zh-Hans").then(() => false, () => true)`)
	p.Wait(`podiumLanguages.current === "en" && localStorage.getItem("podium:language") === null`)
}

func TestTheLoadingScreenIsInTheFirstLanguageThatWeHave(t *testing.T) {
	p := newPage(t, except(".wasm", http.NotFound))
	p.Before(blockStorage)
	for languages, want := range map[string]string{"zh": "zh-Hans", "fr,zh-TW,en": "zh-Hans", "en-GB,zh-CN": "en", "fr": "en"} {
		p.prefer(languages)
		p.Go("about:blank")
		p.Go(p.url)
		p.speaks(want)
		p.has("[role=alert]", "404")
		p.Wait(`[document.title, $("#input").placeholder, $("[role=alert]").textContent].every(
			text => /\p{Script=Han}/u.test(text) === (%s === "zh-Hans"))`, want)
	}
}
