package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// A language is a translation, as the loader knows it.
type language struct {
	Tag  string `json:"tag"`
	Name string `json:"name"`
	File string `json:"file"`
}

// addLanguages adds the phrases of every catalogue in the project to the site.
func (s site) addLanguages(project fs.FS) ([]language, error) {
	sources, _ := fs.Glob(project, "web/languages/*.json") // the pattern is well formed
	languages := []language{}
	for _, source := range sources {
		name, phrases, err := readCatalogue(project, source)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", source, err)
		}
		base := path.Base(source)
		file := hashedName(base, phrases)
		s[file] = phrases
		languages = append(languages, language{Tag: strings.TrimSuffix(base, ".json"), Name: name, File: file})
	}
	return languages, nil
}

// readCatalogue returns a language's name, and its phrases as compact JSON.
func readCatalogue(project fs.FS, source string) (name, phrases string, err error) {
	contents, err := fs.ReadFile(project, source)
	if err != nil {
		return "", "", err
	}
	var catalogue struct {
		Name    string            `json:"name"`
		Phrases map[string]string `json:"phrases"`
	}
	if err := json.Unmarshal(contents, &catalogue); err != nil {
		return "", "", err
	}
	if catalogue.Name == "" || catalogue.Phrases == nil {
		return "", "", errors.New(`a catalogue needs a "name" and "phrases"`)
	}
	compact, err := json.Marshal(catalogue.Phrases)
	return catalogue.Name, string(compact), err
}
