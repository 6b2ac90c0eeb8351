package main

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestALanguageIsOneFile(t *testing.T) {
	s := site{}
	got, err := s.addLanguages(fstest.MapFS{
		"web/languages/pt-BR.json": {Data: []byte(`{"name": "Português", "phrases": {"Input": "Entrada"}}`)},
	})
	const phrases = `{"Input":"Entrada"}`
	file := hashedName("pt-BR.json", phrases)
	if want := []language{{Tag: "pt-BR", Name: "Português", File: file}}; err != nil || !slices.Equal(got, want) || s[file] != phrases {
		t.Errorf("got %v and %v, in %v", got, err, s)
	}
}

func TestABadCatalogueIsNamed(t *testing.T) {
	for _, contents := range []string{`{`, `{"phrases": {}}`, `{"name": "Español"}`, `{"name": "Español", "phrases": {"Input": 1}}`} {
		_, err := site{}.addLanguages(fstest.MapFS{"web/languages/es.json": {Data: []byte(contents)}})
		if err == nil || !strings.Contains(err.Error(), "es.json") {
			t.Errorf("%s: error %v", contents, err)
		}
	}
}
