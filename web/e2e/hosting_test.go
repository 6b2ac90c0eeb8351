package e2e

import (
	"net/http"
	"net/http/httptest"
	"path"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	cdpage "github.com/chromedp/cdproto/page"

	"github.com/podium/podium/web/internal/chrome"
)

// A poorHost is the worst static host that has to work: it lets every file be
// cached for an hour, and does not know WebAssembly.
type poorHost struct {
	dir  atomic.Pointer[string]
	down atomic.Bool
}

func (h *poorHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if h.down.Load() {
		panic(http.ErrAbortHandler)
	}
	w.Header().Set("Cache-Control", "max-age=3600")
	if r.URL.Path == "/sw.js" {
		servePatientWorker(w, *h.dir.Load())
		return
	}
	if path.Ext(r.URL.Path) == ".wasm" {
		w.Header().Set("Content-Type", "application/octet-stream")
	}
	http.FileServer(http.Dir(*h.dir.Load())).ServeHTTP(w, r)
}

func TestOfflineAndAcrossADeployment(t *testing.T) {
	second := t.TempDir()
	if err := makeSite(second, "second"); err != nil {
		t.Fatal(err)
	}
	host := &poorHost{}
	host.dir.Store(&dist)
	p := newPage(t, host)
	p.Open(p.url + "#p=awards")
	p.Paste("#input", "3 7 9 8")
	p.Wait(`navigator.serviceWorker.controller && (await navigator.serviceWorker.ready).scope === %s`, p.url)
	foreign := []string{"another app", "podium " + p.url + "below/ 1"}
	p.Do(`Promise.all([caches.open(%s), caches.open(%s)])`, foreign...)

	reloadAs := func(version string, down bool) {
		t.Helper()
		host.down.Store(down)
		chrome.Call(p.Tab, network.ClearBrowserCache, cdp.Empty{})
		p.Reload()
		p.has("footer", "Podium "+version)
		p.is("#output", "3 1 2\n")
	}
	reloadAs("first", true)

	host.dir.Store(&second)
	reloadAs("second", false)
	p.Wait(`(names => names.filter(name => !name.startsWith("podium-")).length === 3 && names.includes(%s) && names.includes(%s) &&
		names.some(name => name.endsWith($("meta[name=build]").content)))(await caches.keys())`, foreign...)
	reloadAs("second", true)
}

func TestAReturningVisitorSkipsTheHostsStalePage(t *testing.T) {
	var requests atomic.Int32
	host := &poorHost{}
	host.dir.Store(&dist)
	p := newPage(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/" {
			requests.Add(1)
		}
		host.ServeHTTP(w, r)
	}))
	p.Open(p.url)
	p.Wait(`navigator.serviceWorker.controller`)
	before := requests.Load()
	again := p.Sibling()
	defer again.Close()
	if again.Open(p.url); requests.Load() == before {
		t.Error("the host was not asked")
	}
}

func TestItCanBeInstalled(t *testing.T) {
	host := httptest.NewServer(site())
	defer host.Close()
	tab := browser.NewOrdinaryTab(t)
	defer tab.Close()
	tab.Open(host.URL)
	for _, e := range chrome.Call(tab, cdpage.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Error(e.ErrorID)
	}
}

// The manifest has no id, because a relative one is resolved against the origin:
// it would give every site of a host one identity, and not that of the apps that
// are installed already.
func TestAnInstalledAppKeepsItsIdentityAndGetsNewManifests(t *testing.T) {
	var renamed atomic.Bool
	p := newPage(t, except(".webmanifest", func(w http.ResponseWriter, r *http.Request) {
		if renamed.Load() {
			send(w, `{"name": "Renamed"}`)
			return
		}
		w.Header().Set("Cache-Control", "no-store")
		site().ServeHTTP(w, r)
	}))
	p.Open(p.url + "#p=soccer")
	manifest := chrome.Call(p.Tab, cdpage.GetAppManifest, cdpage.GetAppManifestParams{})
	if manifest.URL != p.url+"app.webmanifest" || manifest.Manifest.ID != p.url {
		t.Errorf("the manifest at %s has the id %s", manifest.URL, manifest.Manifest.ID)
	}
	p.Wait(`navigator.serviceWorker.controller`)
	renamed.Store(true)
	p.Wait(`(await (await fetch(%s)).json()).name === "Renamed"`, manifest.URL)
}
