package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func largeFile(t *testing.T) (path, text string) {
	t.Helper()
	path, text = filepath.Join(t.TempDir(), "large"), strings.Repeat("1", 200_000)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path, text
}

func TestAFileThatShrinksWhileBorrowedIsAnError(t *testing.T) {
	for _, size := range []int64{0, 100_000, 199_999} {
		path, text := largeFile(t)
		err := borrowFiles([]string{path}, func(files []file) error {
			if err := os.Truncate(path, size); err != nil {
				return err
			}
			if files[0].text == text {
				t.Error("the file was copied, not mapped")
			}
			return nil
		})
		if err == nil || !strings.Contains(err.Error(), path+" changed while") {
			t.Errorf("cut to %d bytes: error %v", size, err)
		}
	}
}

func TestACopyOutlivesItsFile(t *testing.T) {
	path, text := largeFile(t)
	files, err := readFiles([]string{path})
	if err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(path, 0); err != nil {
		t.Fatal(err)
	}
	if files[0].text != text {
		t.Error("the text changed with the file")
	}
}

func TestABugIsNotBlamedOnTheFile(t *testing.T) {
	path, _ := largeFile(t)
	defer func() {
		if got := recover(); got != "bug" {
			t.Errorf("the panic is %v, want bug", got)
		}
	}()
	t.Error(borrowFiles([]string{path}, func([]file) error { panic("bug") }))
}
