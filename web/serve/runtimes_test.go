package main

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/fstest"
)

func TestOnlyRuntimesAreServedFromTheirFolder(t *testing.T) {
	h := withRuntimes(http.NotFoundHandler(), fstest.MapFS{
		"cpp.bin":       {Data: []byte("compiler")},
		"notes.txt":     {Data: []byte("private")},
		"below/old.bin": {Data: []byte("private")},
	})
	for target, served := range map[string]bool{
		"/programs/cpp.bin":       true,
		"/programs/python.bin":    false,
		"/programs/":              false,
		"/programs/notes.txt":     false,
		"/programs/below/old.bin": false,
		"/programs/../cpp.bin":    false,
		"/cpp.bin":                false,
	} {
		w := httptest.NewRecorder()
		h.ServeHTTP(w, httptest.NewRequest(http.MethodGet, target, nil))
		if served && w.Body.String() != "compiler" || !served && w.Code != http.StatusNotFound {
			t.Errorf("%s: status %d, %q", target, w.Code, w.Body)
		}
	}
}
