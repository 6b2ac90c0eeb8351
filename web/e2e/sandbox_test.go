package e2e

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"github.com/podium/podium/web/internal/chrome"
)

// probeWorker stands for a program that has taken over its worker. It tries each
// way out, to the address that follows it, and reports which ones worked.
const probeWorker = `(address => onmessage = async ({ports: [port]}) => {
	const settled = (target, good, bad) => new Promise((resolve, reject) => Object.assign(target, {[good]: resolve, [bad]: reject}))
	const ways = {
		fetch: () => fetch(address, {mode: "no-cors"}),
		request: () => { const request = new XMLHttpRequest(); request.open("GET", address, false); request.send() },
		importScripts: () => importScripts(address),
		import: () => import(address),
		events: () => { const source = new EventSource(address + "?events"); return settled(source, "onopen", "onerror").finally(() => source.close()) },
		database: () => settled(indexedDB.open("probe"), "onsuccess", "onerror"),
		cache: () => caches.keys(),
		files: () => navigator.storage.getDirectory(),
		origin: () => { if (origin === "null") throw origin },
		socket: () => settled(new WebSocket(address.replace("http", "ws")), "onopen", "onerror"),
		eval: () => eval("1"),
	}
	const open = []
	for (const [name, way] of Object.entries(ways)) {
		try { await way(); open.push(name) } catch {}
	}
	port.postMessage(open.join(" "))
})`

// probeSandbox has the runner start its real frame, but with the probe for a worker.
const probeSandbox = `new Promise(async resolve => {
	const real = Object.getOwnPropertyDescriptor(HTMLIFrameElement.prototype, "contentWindow").get
	Object.defineProperty(HTMLIFrameElement.prototype, "contentWindow", {get() {
		return {postMessage: (_, origin, [, failures]) => {
			const {port1, port2} = new MessageChannel()
			port1.onmessage = event => resolve(event.data)
			real.call(this).postMessage(%s, origin, [port2, failures])
		}}
	}})
	const runner = await podiumPrograms.runner()
	runner.load("python", () => {})
})`

const probeOrdinaryWorker = `new Promise(resolve => {
	const {port1, port2} = new MessageChannel()
	port1.onmessage = event => resolve(event.data)
	new Worker(URL.createObjectURL(new Blob([%s]))).postMessage(null, [port2])
})`

func TestAProgramReachesNothing(t *testing.T) {
	var reached atomic.Int32
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/probe" && r.Header.Get("Upgrade") == "" {
			site().ServeHTTP(w, r)
			return
		}
		reached.Add(1)
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("Content-Type", "text/javascript")
		if r.URL.RawQuery == "events" {
			w.Header().Set("Content-Type", "text/event-stream")
		}
		send(w, "\n")
	}))
	defer host.Close()
	// This tab's errors are not watched: the browser reports each refusal as one.
	p := page{browser.NewTab(t), t, host.URL + "/"}
	defer p.Close()
	p.Open(p.url)
	probe := probeWorker + `("` + p.url + `probe")`

	if got := chrome.Eval[string](p.Tab, probeSandbox, probe); got != "" || reached.Load() != 0 {
		t.Errorf("in the sandbox these work: %q, and the server got %d requests", got, reached.Load())
	}

	p.Reload()
	p.buildPython("import socket\nline = socket.create_connection(('127.0.0.1', int(input())), 1)\nline.sendall(b'GET /probe HTTP/1.0\\n\\n')")
	p.runPython(host.URL[strings.LastIndex(host.URL, ":")+1:], unhurried)
	p.buildPython("print('the sandbox is still there')")
	if got := p.runPython("", unhurried); got.End != "exit" || reached.Load() != 0 {
		t.Errorf("after a program used a socket: %+v, and the server got %d requests", got, reached.Load())
	}
	p.Wait(`$$("iframe").length > 0 && $$("iframe").every(frame => frame.sandbox.value === "allow-scripts" && !frame.contentDocument)`)

	// The probe can succeed. The server has no sockets, and eval is forbidden here too.
	want := "fetch request importScripts import events database cache files origin"
	if got := chrome.Eval[string](p.Tab, probeOrdinaryWorker, probe); got != want {
		t.Errorf("outside the sandbox these work: %q, want %q", got, want)
	}
}

func TestAWildProgramLeavesThePageAndItsTexts(t *testing.T) {
	const input = "3\n7 9 8\n"
	p := open(t, "#p=awards")
	p.Paste("#input", input)
	load := func(source string) {
		t.Helper()
		p.Drop("#program", p.file("main.py", source))
		p.has("#code", source)
	}

	for source, verdict := range map[string]string{
		"while True: print(1)":                     "Endless output",
		"a = [bytes(1 << 24) for _ in range(999)]": "Memory limit exceeded",
	} {
		load(source)
		p.Click("#run")
		p.has("#report[data-status=failed]", verdict)
		p.has("#code", source)
		p.is("#input", input)
	}

	// This loop is inside C, so only ending its worker stops it.
	const endless = "print(sum(range(10**15)))"
	load(endless)
	p.Click("#find")
	p.has("#report[data-status=running]", "Looking")
	p.Click("#stop")
	p.Wait(`$("#stop").hidden && !$("iframe")`)
	p.has("#code", endless)

	load("print(1, 1, 1)")
	p.Click("#find")
	p.Wait(`$("#report[data-status=failed]")`)
	p.is("#answer", "1 1 1\n")
}

// A runtimeHost counts the requests for runtime files, and can damage the library.
type runtimeHost struct {
	poorHost
	damage atomic.Pointer[func(w http.ResponseWriter, whole []byte)]

	mutex    sync.Mutex
	requests map[string]int
}

func (h *runtimeHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if path.Ext(r.URL.Path) == ".bin" {
		name, _, _ := strings.Cut(path.Base(r.URL.Path), ".")
		h.mutex.Lock()
		h.requests[name]++
		h.mutex.Unlock()
		if damage := h.damage.Load(); damage != nil && name == "python-library-zip" {
			whole, _ := os.ReadFile(filepath.Join(dist, r.URL.Path)) // the undamaged download finds any error
			(*damage)(w, whole)
			return
		}
	}
	h.poorHost.ServeHTTP(w, r)
}

func (h *runtimeHost) want(t *testing.T, wasm, library, worker int) {
	t.Helper()
	h.mutex.Lock()
	defer h.mutex.Unlock()
	want := map[string]int{"python-python-wasm": wasm, "python-library-zip": library, "python-python-worker-js": worker}
	if !maps.Equal(h.requests, want) {
		t.Errorf("the requests are %v, want %v", h.requests, want)
	}
}

func newRuntimeHost() *runtimeHost {
	host := &runtimeHost{requests: map[string]int{}}
	host.dir.Store(&dist)
	return host
}

// loadPython returns the last share of the download that was reported, or "failed".
const loadPython = `podiumPrograms.runner().then(async runner => {
	let share = 0
	await runner.load("python", (received, total) => share = received / total)
	return String(share)
}).catch(() => "failed")`

func (p page) pythonWorks() {
	p.t.Helper()
	p.buildPython("print(6 * 7)")
	if got := p.runPython("", unhurried); got.Output != "42\n" {
		p.t.Errorf("got %+v, want 42", got)
	}
}

func TestARuntimeIsFetchedOnceAndKept(t *testing.T) {
	host := newRuntimeHost()
	p := newPage(t, host)
	p.Open(p.url)
	p.Wait(`navigator.serviceWorker.controller`)
	cache, stale := "podium-runtimes "+p.url, p.url+"sha256/of-an-earlier-deployment"
	p.Do(`(await caches.open(%s)).put(%s, new Response("old"))`, cache, stale)

	for _, damage := range []func(http.ResponseWriter, []byte){
		func(w http.ResponseWriter, whole []byte) {
			send(w, string(whole[:len(whole)/2]))
			panic(http.ErrAbortHandler)
		},
		func(w http.ResponseWriter, whole []byte) { send(w, string(make([]byte, len(whole)))) },
	} {
		host.damage.Store(&damage)
		if got := chrome.Eval[string](p.Tab, loadPython); got != "failed" {
			t.Errorf("a damaged download came to %s", got)
		}
	}
	host.damage.Store(nil)
	if got := chrome.Eval[string](p.Tab, loadPython); got != "1" {
		t.Errorf("the download came to %s, want 1", got)
	}
	host.want(t, 1, 3, 1)
	p.Wait(`!await (await caches.open(%s)).match(%s)`, cache, stale)

	second := t.TempDir()
	if err := makeSite(second, "second"); err != nil {
		t.Fatal(err)
	}
	host.dir.Store(&second)
	p.Reload()
	p.has("footer", "Podium second")
	p.Wait(`(names => names.length === 1 && names[0].endsWith($("meta[name=build]").content))((await caches.keys()).filter(name => name.startsWith("podium ")))`)

	host.down.Store(true)
	chrome.Call(p.Tab, network.ClearBrowserCache, cdp.Empty{})
	p.Reload()
	p.pythonWorks()
	host.want(t, 1, 3, 1)
}

func TestARuntimeNeedsNoCache(t *testing.T) {
	for name, before := range map[string]string{
		"full":       `Cache.prototype.put = () => Promise.reject(new DOMException("full", "QuotaExceededError"))`,
		"not secure": `delete window.caches; delete Crypto.prototype.subtle; Object.defineProperty(window, "isSecureContext", {value: false})`,
	} {
		t.Run(name, func(t *testing.T) {
			host := newRuntimeHost()
			p := newPage(t, host)
			p.Before("if (window === top) {" + before + "}")
			p.Open(p.url)
			p.pythonWorks()
			host.want(t, 1, 1, 1)
		})
	}
}
