package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"strings"
	"time"
)

// mimeTypes is spelt out because the system's table differs between machines.
var mimeTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

// A handler serves a flat folder from memory. The compressed forms of a file
// lie beside it, as NAME.br and NAME.gz.
type handler struct {
	files  map[string]file
	policy string
}

type file struct {
	contents []byte
	etag     string
}

func newHandler(site fs.FS) (*handler, error) {
	entries, err := fs.ReadDir(site, ".")
	if err != nil {
		return nil, err
	}
	h := &handler{files: map[string]file{}}
	for _, entry := range entries {
		contents, err := fs.ReadFile(site, entry.Name())
		if err != nil {
			return nil, err
		}
		h.files[entry.Name()] = file{contents: contents, etag: fmt.Sprintf(`"%.12x"`, sha256.Sum256(contents))}
	}

	// The page states its policy in a meta element. It is repeated in a header, because
	// only a header can say who may frame the page.
	meta := regexp.MustCompile(`"Content-Security-Policy" content="([^"]+)"`)
	policy := meta.FindSubmatch(h.files["index.html"].contents)
	if policy == nil {
		return nil, errors.New(`this program was built without the site; use "make run" or "make install"`)
	}
	h.policy = string(policy[1]) + "; frame-ancestors 'self'"
	return h, nil
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "method not allowed", http.StatusMethodNotAllowed)
		return
	}
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	}
	f, found := h.files[name]
	mimeType := mimeTypes[path.Ext(name)]
	if !found || mimeType == "" {
		http.NotFound(w, r)
		return
	}

	header := w.Header()
	if e := h.chooseEncoding(r, name); e.ext != "" {
		f = h.files[name+e.ext]
		w = encodedWriter{ResponseWriter: w, encoding: e.name}
	}
	header.Set("Content-Type", mimeType)
	header.Set("Etag", f.etag)
	header.Set("Cache-Control", "no-cache")
	header.Set("Vary", "Accept-Encoding")
	header.Set("Content-Security-Policy", h.policy)
	header.Set("X-Content-Type-Options", "nosniff")
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(f.contents))
}
