package e2e

import (
	"io"
	"mime"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// laterHash is in the name of every file of a brokenDeployment.
const laterHash = ".0123456789."

// A brokenDeployment is a host that serves the site until it is deployed. Then it
// has the same site under new names, but for the files with one extension.
type brokenDeployment struct {
	ext      string
	instead  http.HandlerFunc
	deployed atomic.Bool
}

func (d *brokenDeployment) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	switch {
	case !d.deployed.Load() && r.URL.Path == "/sw.js":
		servePatientWorker(w, dist)
	case !d.deployed.Load():
		site().ServeHTTP(w, r)
	case r.URL.Path == "/":
		serveEdited(w, filepath.Join(dist, "index.html"), `\.[0-9a-f]{10}\.`, laterHash)
	case path.Ext(r.URL.Path) == d.ext:
		d.instead(w, r)
	default:
		names, _ := filepath.Glob(filepath.Join(dist, strings.Replace(r.URL.Path, laterHash, ".*.", 1)))
		if len(names) != 1 || !strings.Contains(r.URL.Path, laterHash) {
			http.NotFound(w, r)
			return
		}
		http.ServeFile(w, r, names[0])
	}
}

// send answers a request with a text.
func send(w http.ResponseWriter, text string) {
	_, _ = io.WriteString(w, text) // the browser may have hung up
}

// serveEdited serves a file with the matches of a pattern replaced.
func serveEdited(w http.ResponseWriter, name, pattern, replacement string) {
	contents, err := os.ReadFile(name)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	send(w, regexp.MustCompile(pattern).ReplaceAllString(string(contents), replacement))
}

// servePatientWorker serves a service worker that does not give up on the host just
// because the machine is slow.
func servePatientWorker(w http.ResponseWriter, dir string) {
	serveEdited(w, filepath.Join(dir, "sw.js"), `patience = \d+`, "patience = 600000")
}

// returnTo visits a site, and starts to load it again after a broken deployment.
func returnTo(t *testing.T, ext string, instead http.HandlerFunc, before string) page {
	host := &brokenDeployment{ext: ext, instead: instead}
	p := newPage(t, host)
	p.Open(p.url + "#p=awards")
	p.Wait(`navigator.serviceWorker.controller?.state === "activated"`)
	host.deployed.Store(true)
	p.Before(before)
	p.Go("about:blank")
	p.Go(p.url + "#p=awards")
	return p
}

// runsTheKeptBuild requires a working page with no file of the later deployment.
func (p page) runsTheKeptBuild() {
	p.t.Helper()
	p.Wait(`$("html[data-ready]") && !document.head.innerHTML.includes(%s)`, laterHash)
	p.Wait(`$("link[rel=stylesheet]").sheet.cssRules.length > 0`)
}

func TestABrokenDeploymentStartsTheKeptBuild(t *testing.T) {
	for name, c := range map[string]struct {
		ext     string
		instead http.HandlerFunc
	}{
		"no module": {".wasm", http.NotFound},
		"a cut module": {".wasm", func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", "1000")
			send(w, "\x00asm")
		}},
		"a page for a module": {".wasm", func(w http.ResponseWriter, _ *http.Request) { send(w, "<html>") }},
		"no scripts":          {".js", http.NotFound},
		"no styles":           {".css", http.NotFound},
	} {
		t.Run(name, func(t *testing.T) {
			p := returnTo(t, c.ext, c.instead, "")
			p.runsTheKeptBuild()
		})
	}
}

func TestAStalledModuleStartsTheKeptBuild(t *testing.T) {
	const impatient = `(real => { window.setTimeout = (run, ms, ...rest) => real(run, Math.min(ms, 500), ...rest) })(setTimeout)`
	p := returnTo(t, ".wasm", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }, impatient)
	p.runsTheKeptBuild()
}

func TestTextTypedBeforeTheModuleFailsIsKept(t *testing.T) {
	const patient = `(real => { window.setTimeout = (run, ms, ...rest) => ms > 10000 ? 0 : real(run, ms, ...rest) })(setTimeout)`
	gate := make(chan struct{})
	p := returnTo(t, ".wasm", func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-gate:
			http.NotFound(w, r)
		case <-r.Context().Done():
		}
	}, patient)
	p.Wait(`$("#status").textContent.includes("Loading") && document.head.innerHTML.includes(%s)`, laterHash)
	p.Paste("#input", "3 7 9 8")
	p.Keys(kb.ArrowLeft)
	close(gate)
	p.runsTheKeptBuild()
	p.is("#output", "3 1 2\n")
	p.Keys("1")
	p.is("#input", "3 7 9 18")
}
