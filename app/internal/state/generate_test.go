package state

import (
	"archive/zip"
	"io/fs"
	"strings"
	"testing"

	"github.com/podium/podium/solver"
)

// A saver is a tab that keeps what it downloads.
type saver struct {
	*tab
	saved string
}

func (s *saver) Download(_, contents string) { s.saved = contents }

func TestThePackListsItsSubtasks(t *testing.T) {
	host := &saver{tab: openTab(newStorage(), "")}
	page := New(solver.Problems(), host)
	page.Start()
	if err := page.Desk.DownloadPack(Order{Seed: "1"}.OfEveryShape()); err != nil {
		t.Fatal(err)
	}
	host.wait()

	files, err := zip.NewReader(strings.NewReader(host.saved), int64(len(host.saved)))
	if err != nil {
		t.Fatal(err)
	}
	list, err := fs.ReadFile(files, "SUBTASKS")
	if err != nil || !strings.Contains(string(list), "\n01       4       1\n") {
		t.Errorf("SUBTASKS holds %q, error %v", list, err)
	}
}
