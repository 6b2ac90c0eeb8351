package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

const index = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'">`

func request(t *testing.T, method, target string, header http.Header) *httptest.ResponseRecorder {
	t.Helper()
	h, err := newHandler(fstest.MapFS{
		".keep":       {},
		"index.html":  {Data: []byte(index)},
		"app.wasm":    {Data: []byte("plain")},
		"app.wasm.br": {Data: []byte("brotli")},
		"app.wasm.gz": {Data: []byte("gzipped")},
	})
	if err != nil {
		t.Fatal(err)
	}
	r, w := httptest.NewRequest(method, target, nil), httptest.NewRecorder()
	r.Header = header
	h.ServeHTTP(w, r)
	return w
}

func TestEncodings(t *testing.T) {
	for accept, want := range map[string]string{
		"":                     ":plain",
		"gzip, deflate":        "gzip:gzipped",
		"gzip, br":             "br:brotli",
		"gzip, br;q=0.5":       "gzip:gzipped",
		"gzip;q=0.2, BR;Q=0.3": "br:brotli",
		"gzip;q=0.5, identity": ":plain",
		"*":                    "br:brotli",
		"br;q=0, *":            "gzip:gzipped",
		"br;q=0, gzip;q=0":     ":plain",
		"br;q=high, gzip":      "gzip:gzipped",
		"br; q=0, gzip;q=1":    "gzip:gzipped",
	} {
		w := request(t, "GET", "/app.wasm", http.Header{"Accept-Encoding": {accept}})
		if got := w.Header().Get("Content-Encoding") + ":" + w.Body.String(); got != want || w.Header().Get("Content-Type") != "application/wasm" {
			t.Errorf("%q: got %q with %v, want %q", accept, got, w.Header(), want)
		}
		if got := w.Header().Get("Content-Length"); got != strconv.Itoa(w.Body.Len()) {
			t.Errorf("%q: Content-Length is %q for %q", accept, got, w.Body)
		}
	}
}

func TestTheHeadersFitTheBody(t *testing.T) {
	for _, c := range []struct{ method, header, value, want string }{
		{"HEAD", "Accept", "*/*", "200,br,6"},
		{"GET", "Range", "bytes=1-2", "206,br,2"},
		{"GET", "Range", "bytes=9-", "416,,"},
		{"GET", "If-None-Match", "*", "304,,"},
		{"GET", "If-Match", `"another"`, "412,,"},
	} {
		w := request(t, c.method, "/app.wasm", http.Header{"Accept-Encoding": {"br"}, c.header: {c.value}})
		h := w.Result().Header
		if got := fmt.Sprintf("%d,%s,%s", w.Code, h.Get("Content-Encoding"), h.Get("Content-Length")); got != c.want {
			t.Errorf("%v: got %s", c, got)
		}
	}
}

func TestThePageIsRevalidated(t *testing.T) {
	first := request(t, "GET", "/", nil)
	if h := first.Header(); first.Body.String() != index || h.Get("Cache-Control") != "no-cache" ||
		!strings.HasPrefix(h.Get("Content-Security-Policy"), "default-src 'none'; ") {
		t.Fatalf("got %q with %v", first.Body, h)
	}
	if again := request(t, "GET", "/", http.Header{"If-None-Match": {first.Header().Get("Etag")}}); again.Code != http.StatusNotModified {
		t.Errorf("status %d, want 304", again.Code)
	}
}

func TestOnlyTheSiteIsServed(t *testing.T) {
	for _, target := range []string{"/go.mod", "/main.go", "/.keep", "/site/", "/../index.html", "/app.wasm.br"} {
		if w := request(t, "GET", target, nil); w.Code != http.StatusNotFound {
			t.Errorf("%s: status %d", target, w.Code)
		}
	}
	if w := request(t, "POST", "/", nil); w.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST: status %d", w.Code)
	}
}

func TestAMissingSiteSaysHowToBuildIt(t *testing.T) {
	if _, err := newHandler(fstest.MapFS{".keep": {}}); err == nil || !strings.Contains(err.Error(), "make run") {
		t.Errorf("error %v", err)
	}
}

func TestATakenPortSaysWhatToType(t *testing.T) {
	first, err := listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer first.Close()
	if _, err := listen(first.Addr().String()); err == nil || !strings.Contains(err.Error(), "make run PORT=") {
		t.Errorf("error %v", err)
	}
}
